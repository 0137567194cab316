/** A live Redis Cluster in a page. Importing this module defines `<cluster-lab>`. */
export interface ClusterLabElement extends HTMLElement {
  /**
   * Types lines at the cursor, finishes them at once and resolves to what they printed. With no
   * lines, it starts playback. Rejects if the lab refuses a line, or the widget has no cluster.
   */
  run(lines?: string): Promise<string>;
  /** Pauses, and moves on as the Step button does. */
  step(): Promise<void>;
  /** Goes back to how the widget first opened. */
  reset(): Promise<void>;
}

export interface GoalDetail {
  readonly lesson: string;
  /** Both count from 0. */
  readonly step: number;
  readonly goal: number;
  readonly isStepDone: boolean;
}

export interface AnswerDetail {
  readonly lesson: string;
  readonly question: string;
  readonly isRight: boolean;
  /** Whether this was the first try at the question. */
  readonly isFirst: boolean;
}

export interface ErrorDetail {
  /** As the widget shows it. */
  readonly message: string;
  /** In the script or the lesson's file, from 1. */
  readonly line?: number;
}

declare global {
  interface HTMLElementTagNameMap {
    'cluster-lab': ClusterLabElement;
  }

  /** They bubble. */
  interface GlobalEventHandlersEventMap {
    'cluster-lab-ready': CustomEvent<null>;
    'cluster-lab-error': CustomEvent<ErrorDetail>;
    'cluster-lab-goal': CustomEvent<GoalDetail>;
    'cluster-lab-answer': CustomEvent<AnswerDetail>;
  }
}
