const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 20;
const PNG_SCALE = 2;

const INHERITED = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray
  stroke-dashoffset stroke-linecap stroke-linejoin font-family font-size font-style
  font-weight text-anchor dominant-baseline visibility`.split(/\s+/);

// XML has no way to write these, and a key may contain any of them.
// eslint-disable-next-line no-control-regex
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;

export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

/** Slide programs know `rgb()`, but not what `color-mix()` computes to. */
const portable = (value: string): string =>
  value.replace(/color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)/, (_, r, g, b, alpha = 1) => {
    const channels = [r, g, b].map((channel) => Math.round(channel * 255));
    return alpha === 1 ? `rgb(${channels})` : `rgba(${channels},${alpha})`;
  });

function create(name: string, attributes: Record<string, string | number> = {}): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** A copy that carries as attributes what style sheets gave the original. */
function flatten(source: Element, inherited?: CSSStyleDeclaration): SVGElement {
  const style = getComputedStyle(source);
  const copy = create(inherited ? source.localName : 'g');
  for (const { name, value } of inherited ? source.attributes : []) {
    const isBehaviour = /^(class|style|role|tabindex|aria-.*|data-.*)$/.test(name);
    if (!isBehaviour && !INHERITED.includes(name)) copy.setAttribute(name, value);
  }
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== inherited?.getPropertyValue(name))
      copy.setAttribute(name, portable(value).replace('system-ui', 'Helvetica, Arial'));
  }
  if (style.opacity !== '1') copy.setAttribute('opacity', style.opacity);
  if (style.display === 'none') copy.setAttribute('display', 'none');
  if (source instanceof SVGGraphicsElement && style.transform !== 'none') {
    copy.setAttribute('transform', style.transform);
  }
  // Another computer has other fonts, and the text must still fit what is drawn round it.
  if (source instanceof SVGTextElement) {
    copy.setAttribute('textLength', source.getComputedTextLength().toFixed(1));
    copy.setAttribute('lengthAdjust', 'spacingAndGlyphs');
  }
  for (const child of source.childNodes) {
    if (child instanceof Element) copy.append(flatten(child, style));
    else if (child instanceof Text) copy.append(child.data);
  }
  if (!(source instanceof SVGTextElement) || style.stroke === 'none') return copy;
  // Slide programs ignore paint-order, and would draw a text's halo over it.
  const face = copy.cloneNode(true) as SVGElement;
  face.setAttribute('stroke', 'none');
  const pair = create('g');
  pair.append(copy, face);
  return pair;
}

/** One SVG file, which refers to nothing outside itself, of drawings on screen one below another. */
export function pictureOf(drawings: readonly SVGSVGElement[], title: string): Picture {
  let [width, height] = [0, MARGIN];
  const groups = drawings.map((drawing) => {
    const box = drawing.viewBox.baseVal?.width ? drawing.viewBox.baseVal : undefined;
    const group = flatten(drawing);
    group.setAttribute('transform', `translate(${MARGIN} ${height})`);
    width = Math.max(width, (box?.width ?? drawing.width.baseVal.value) + 2 * MARGIN);
    height += box?.height ?? drawing.height.baseVal.value;
    return group;
  });
  [width, height] = [Math.ceil(width), Math.ceil(height + MARGIN)];
  const card = drawings[0]?.closest('.lab-card');
  const fill = card ? getComputedStyle(card).backgroundColor : 'none';
  const root = create('svg', { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' });
  const caption = create('title');
  caption.append(title);
  root.append(caption, create('rect', { width, height, fill }), ...groups);
  const svg = new XMLSerializer().serializeToString(root).replace(NOT_XML, '\ufffd');
  return { svg, width, height };
}

export async function pngOf({ svg, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
