import { formOf } from './attributes';
import type { Form, WidgetRequest } from './form';
import { oneOf, requireOneSource } from './options';

const VIEWS = ['full', 'stage', 'terminal', 'calculator'];

/** Loads only the code of the form that is asked for. */
export async function openForm(request: WidgetRequest): Promise<Form> {
  const { attributes } = request;
  requireOneSource(attributes);
  oneOf('view', attributes.view ?? 'full', VIEWS);
  oneOf('theme', attributes.theme ?? 'auto', ['auto', 'light', 'dark']);
  const form = formOf(attributes);
  if (form === 'calculator') return (await import('./calculator-form')).open(request);
  if (form === 'lesson' || form === 'quiz') return (await import('./lesson-form')).open(request);
  return (await import('./script-form')).open(request);
}
