import Calculator from './Calculator.svelte';
import { formWith, type Form, type WidgetRequest } from './form';

export const open = ({ attributes }: WidgetRequest): Form => ({
  ...formWith(Calculator, { value: attributes.value ?? '{user:1000}:cart' }),
  link: () => '#/tools/keys',
});
