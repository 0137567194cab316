import { ClassroomError } from '../../../course/classroom/problem';
import { SITE_FILE } from '../../../course/classroom/scorm/package';

/** The lab as one HTML file, which the build puts beside the site. Throws `ClassroomError`. */
export async function loadWholeSite(): Promise<string> {
  const response = await fetch(SITE_FILE).catch(() => undefined);
  const html = response?.ok ? await response.text() : '';
  // A host may answer any unknown address with the site's own page, which needs other files.
  const page = new DOMParser().parseFromString(html, 'text/html');
  if (page.scripts.length === 0 || page.querySelector('script[src]'))
    throw new ClassroomError('scorm.noSite');
  return html;
}
