import type { Syllabus } from '../../../course/classroom/paper';
import { openSyllabus } from '../../../course/classroom/syllabus';
import { useLocale } from '../../../views/i18n/locale.svelte';
import type { Route } from '../../frame/router';
import { readAssignmentLink } from '../links';
import { loading, type Loading } from '../loading.svelte';

/** The assignment in the page's address, in the page's language. Call it in a component. */
export function linkedSyllabus(route: () => Route): Loading<Syllabus> {
  const locale = useLocale();
  const code = $derived(route().query.get('a'));
  return loading(async () =>
    code === null ? undefined : openSyllabus(readAssignmentLink(code), locale.language),
  );
}
