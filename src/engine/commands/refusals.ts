import { LIMITS } from '../limits';
import { ReplyError } from '../reply';

export const arityError = (name: string): ReplyError =>
  new ReplyError(`ERR wrong number of arguments for '${name}' command`);

export const limitError = (name: keyof typeof LIMITS, what: string): ReplyError =>
  new ReplyError(`ERR Cluster Lab's limit, not Redis's: at most ${LIMITS[name]} ${what}`);

export const syntaxError = (): ReplyError => new ReplyError('ERR syntax error');

/** For what Redis would do and the lab can't, so that nobody takes the refusal for Redis's. */
export const notSimulatedError = (what: string): ReplyError =>
  new ReplyError(`ERR ${what} is real Redis, but Cluster Lab does not simulate it`);
