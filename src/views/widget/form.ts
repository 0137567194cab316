import type { Component } from 'svelte';
import type { Language } from '../i18n/format';
import type { Attributes } from './attributes';

export interface WidgetRequest {
  readonly attributes: Attributes;
  /** The text of a `<pre>` child. */
  readonly fallback?: string;
  readonly language: Language;
  readonly emit: (type: 'ready' | 'error' | 'goal' | 'answer', detail?: object) => void;
}

/** What a widget shows. */
export interface Form {
  readonly view: Component;
  readonly props: object;
  /** The hash that opens the same thing in the full lab. */
  link(): string | Promise<string>;
  dispose?(): void;
}

export const formWith = <Props extends Record<string, unknown>>(
  view: Component<Props>,
  props: Props,
): Pick<Form, 'view' | 'props'> => ({ view: view as unknown as Component, props });
