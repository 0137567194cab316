import { asName, ATTRIBUTES, formOf, readAttributes } from '../views/widget/attributes';
import css from './element.css?inline';
import { textOf } from './fences';
import { hostLanguage, isHostDark, watchHost } from './host';
import type { Mounted } from './mount';
import type { ClusterLabElement } from './public';

const LOAD_FAILED = {
  en: 'Cluster Lab didn’t load. Check your connection, then reload the page.',
  ja: 'Cluster Lab を読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
};

function part(name: string, tag = 'div'): HTMLElement {
  return Object.assign(document.createElement(tag), { className: name });
}

/** The host's shortcuts mustn't fire while a reader types. Its focus traps still need Tab. */
function keepKeys(root: ShadowRoot): void {
  for (const type of ['keydown', 'keypress', 'keyup']) {
    root.addEventListener(type, (event) => {
      if ((event as KeyboardEvent).key !== 'Tab') event.stopPropagation();
    });
  }
}

// A server has no HTMLElement to extend.
const Base = globalThis.HTMLElement ?? Object;
let ownLabUrl: string | undefined;
let sheet: CSSStyleSheet;

class ClusterLab extends Base implements ClusterLabElement {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #frame = part('frame');
  readonly #box = part('box lab');
  readonly #probe = part('probe');
  readonly #watcher = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.#open().catch(() => this.#giveUp());
  });
  #mounted: Promise<Mounted> | undefined;
  /** The attributes that it was last set up for. */
  #shown = '';
  #unwatchHost: (() => void) | undefined;

  constructor() {
    super();
    const slot = document.createElement('slot');
    slot.onslotchange = () => this.#frame.classList.toggle('fallback', !!this.firstElementChild);
    this.#frame.append(this.#probe, this.#box, slot);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#frame);
    keepKeys(this.#root);
  }

  connectedCallback(): void {
    this.#unwatchHost ??= watchHost(this.#probe, () => this.#update());
    this.#update();
  }

  disconnectedCallback(): void {
    // An element that is only being moved keeps its run.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#unwatchHost?.();
      this.#unwatchHost = undefined;
      this.#close();
    });
  }

  attributeChangedCallback(): void {
    if (this.#unwatchHost) this.#update();
  }

  async run(lines?: string): Promise<string> {
    return (await this.#open()).run(lines);
  }

  async step(): Promise<void> {
    await (await this.#open()).step();
  }

  async reset(): Promise<void> {
    await (await this.#open()).reset();
  }

  #update(): void {
    if (!this.isConnected) return;
    const attributes = readAttributes((name) => this.getAttribute(name));
    const theme = asName(attributes.theme ?? '');
    const isDark = theme === 'dark' || (theme !== 'light' && isHostDark(this.#probe));
    const lang = hostLanguage(this);
    this.#box.lang = lang;
    this.#box.dataset.theme = isDark ? 'dark' : 'light';
    this.#box.dataset.form = formOf(attributes);
    this.#box.classList.toggle('panels', !!attributes.panels);
    const wanted = JSON.stringify({ ...attributes, lang, theme: '' });
    if (wanted === this.#shown) return;
    this.#close();
    this.#shown = wanted;
    this.#watcher.observe(this);
  }

  #open(): Promise<Mounted> {
    this.#watcher.disconnect();
    const attributes = readAttributes((name) => this.getAttribute(name));
    const loading =
      formOf(attributes) === 'calculator' ? import('./mount-calculator') : import('./mount');
    return (this.#mounted ??= loading.then(({ mountWidget }) => {
      const pre = this.querySelector('pre');
      return mountWidget(this.#box, {
        attributes,
        fallback: pre ? textOf(pre) : undefined,
        labUrl: attributes['lab-url'] ?? ownLabUrl,
        emit: (type, detail) => this.#emit(type, detail),
      });
    }));
  }

  #close(): void {
    this.#watcher.disconnect();
    this.#mounted?.then(
      (mounted) => mounted.close(),
      () => this.#box.replaceChildren(),
    );
    this.#mounted = undefined;
    this.#shown = '';
    this.#frame.classList.remove('failed');
  }

  #giveUp(): void {
    const message = LOAD_FAILED[hostLanguage(this)];
    this.#box.replaceChildren(
      Object.assign(part('', 'p'), { role: 'alert', textContent: message }),
    );
    this.#frame.classList.add('failed');
    this.#emit('error', { message });
  }

  #emit(type: string, detail?: object): void {
    const init = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`cluster-lab-${type}`, init));
  }
}

/** `labUrl` is where "Open in the full lab" leads, unless an element says otherwise. */
export function defineElement(labUrl: string | undefined): void {
  ownLabUrl = labUrl;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  customElements.define('cluster-lab', ClusterLab);
}
