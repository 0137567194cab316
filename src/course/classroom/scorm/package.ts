import { strToU8, zipSync } from 'fflate';
import type { Syllabus } from '../paper';

const SITE_FILE = 'cluster-lab.html';

const escapeMarkup = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const manifest = (title: string, key: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="cluster-lab-${key}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${title}</title>
      <item identifier="assignment" identifierref="lab">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="lab" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="${SITE_FILE}"/>
    </resource>
  </resources>
</manifest>
`;

// An LMS may drop or escape a hash in the manifest's address, so a page of its own carries it.
const launcher = (title: string, hash: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>
<iframe title="${title}" src="${SITE_FILE}${hash}"></iframe>
</html>
`;

/** `site` is the whole lab as one HTML file, and `hash` its route to the assignment. */
export function scormPackage(
  { assignment, key }: Syllabus,
  site: string,
  hash: string,
): Uint8Array<ArrayBuffer> {
  const title = escapeMarkup(assignment.title);
  const zip = zipSync({
    'imsmanifest.xml': strToU8(manifest(title, key)),
    'index.html': strToU8(launcher(title, escapeMarkup(hash))),
    [SITE_FILE]: strToU8(site),
  });
  return new Uint8Array(zip);
}
