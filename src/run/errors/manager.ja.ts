import type { MANAGER_ERRORS_EN } from './manager.en';

export const MANAGER_ERRORS_JA: Record<keyof typeof MANAGER_ERRORS_EN, string> = {
  'manager.neverJoined':
    '{limit} 秒待ってもノード間の構成が一致しません（実際の redis-cli は待ち続けます）。すべてのノードが起動していて互いのバスポートに到達できることを確認し、新しいノードそれぞれで CLUSTER RESET を実行してからやり直してください。',
  'manager.badWeights':
    '--cluster-weight の重みに負の値は指定できません。また、少なくとも 1 つは 0 より大きくしてください。',
  'manager.notSimulated':
    'redis-cli --cluster {name} は実在しますが、このラボではシミュレートしていません。ほかのサブコマンドは redis-cli --cluster help で確認できます。',
};
