import type { Standing } from './lesson-machine';
import { quizState } from './quiz-machine';
import type { Variant } from './variant';
import type { LessonWork } from './work';

/** What a step still waits for. A prediction is not asked for once its outcome has been seen. */
export function standingOf(variant: Variant, work: LessonWork, index: number): Standing {
  const { prediction, goals = [], questions = [] } = variant.lesson.steps[index] ?? {};
  const needsGoals = goals.length > 0 && !work.steps[index]?.done;
  const isUnpredicted = prediction !== undefined && !(prediction.id in work.answers);
  return {
    needsPrediction: isUnpredicted && (needsGoals || goals.length === 0),
    needsGoals,
    needsAnswers: questions.some((one) => !quizState(variant, one, work.answers[one.id]).isSettled),
  };
}
