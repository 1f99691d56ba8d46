/** A control in reach. Those of one `group` are alike, as the rows of a list are. */
export interface Control {
  label: string;
  group: string;
  type: 'tap' | 'box' | 'select' | 'map';
  /** It is on every screen, or leads off this one. */
  leaves: boolean;
  /** The main action of its screen or sheet. */
  isMain: boolean;
  onMap: boolean;
}

export interface Sight {
  address: string;
  title: string;
  sheet?: string;
  controls: Control[];
  faults: string[];
  notice?: string;
  link?: string;
  campaign: string;
  isPlayer: boolean;
  hasTabs: boolean;
  canGoBack: boolean;
}

/** Runs in each page before the app. It gives `window.monkey`, and keeps the page from any outside address. */
export function installEyes(controlSelector: string) {
  if (!location.protocol.startsWith('http')) return;
  const $ = (selector: string) => document.querySelector<HTMLElement>(selector);
  const local = (key: string) => JSON.parse(localStorage.getItem(`rushlight:${key}`) ?? 'null');
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  // The monkey is offered nothing that leads outside. These hold even if a tap strays.
  const isOutside = (element: Element) => element.closest('a[href]:not([href^="#"], [href^="blob:"])');
  window.WebSocket = class {
    constructor(address: string) {
      console.error(`Asked for a socket to ${address}`);
      throw new Error('No sockets');
    }
  };
  // Its dialog would wait for a person.
  window.print = () => {};

  let clicked = () => {};
  const onClick = (event: MouseEvent) => {
    if (isOutside(event.target as Element)) event.preventDefault();
    clicked();
  };
  addEventListener('click', onClick, true);

  // The next step waits for all work under way, so that a seed takes the same steps on a busy machine.
  const underWay = new Set<{ name: string }>();
  function follow(owner: object, name: string, endOf = (result) => result) {
    const real = owner[name];
    owner[name] = function (...given) {
      const result = real.apply(this, given);
      const work = { name };
      const end = () => underWay.delete(work);
      underWay.add(work);
      endOf(result).then(end, end);
      return result;
    };
  }
  const firstOf = (target: EventTarget, ...types: string[]) =>
    new Promise((resolve) => {
      for (const type of types) target.addEventListener(type, resolve, { once: true });
    });
  follow(IDBDatabase.prototype, 'transaction', (made) => firstOf(made, 'complete', 'abort'));
  for (const name of ['back', 'go']) follow(History.prototype, name, () => firstOf(window, 'popstate'));
  follow(window, 'createImageBitmap');
  follow(HTMLImageElement.prototype, 'decode');
  follow(OffscreenCanvas.prototype, 'convertToBlob');
  for (const name of ['arrayBuffer', 'text']) follow(Blob.prototype, name);
  follow(Response.prototype, 'arrayBuffer');
  follow(SubtleCrypto.prototype, 'digest');
  follow(Clipboard.prototype, 'read');
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (done, ...given) {
    const work = { name: 'toBlob' };
    underWay.add(work);
    toBlob.call(this, (blob) => underWay.delete(work) && done(blob), ...given);
  };

  let changed = false;
  new MutationObserver(() => (changed = true)).observe(document, { childList: true, subtree: true });

  function waitingFor() {
    const shown = $('.shell')?.dataset.path;
    if (!$('h1')) return 'a title';
    if ($('.shell') && shown !== decodeURI(location.hash.slice(1).split('?')[0])) return 'its screen';
    if ($('.loading, .screen-loading, .notice progress')) return 'a part to load';
    if ($('[data-unsaved]:not([data-unsaved="0"])')) return 'a save';
    if ($('body > input[type=file]')) return 'a file';
    return [...underWay][0]?.name;
  }

  async function settle(patience: number) {
    const start = performance.now();
    for (;;) {
      changed = false;
      await frame();
      const waiting = waitingFor();
      if (!waiting && !changed) return [];
      if (performance.now() - start > patience) return [`Dead end: it waits for ${waiting || 'ever'}`];
    }
  }

  function faultsShown() {
    const named = [
      ...document.querySelectorAll(':is([aria-label], input, textarea, a[href]):not([readonly])'),
    ];
    const words = [
      document.title,
      // biome-ignore lint/performance/useDomNodeTextContent: that would run the words of neighbours together.
      document.body.innerText,
      ...named.flatMap((one) => [one.ariaLabel, one.value, one.placeholder, one.getAttribute('href')]),
    ].join('\n');
    const slip = /.{0,40}(\b(undefined|NaN|Infinity)\b|\[object |went wrong:|This screen broke).{0,80}/.exec(
      words,
    );
    return [
      slip && `Shows “${slip[0]}”`,
      $('.banners p') && `A banner: ${$('.banners p').textContent}`,
      $('.open-failed') && 'The campaigns could not be opened',
      $('.planted') && 'Markup became an element',
      $('main > .body:empty') && 'Dead end: the screen is blank',
    ].filter(Boolean);
  }

  const labelOf = (element: HTMLInputElement) =>
    (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).trim().slice(0, 60);

  function isOffered(element: HTMLInputElement) {
    if (element.matches(':disabled, .body, [type=file]') || isOutside(element)) return false;
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    // The relay's form would connect to whatever was typed in it.
    const inRelayForm = element.closest('dialog')?.querySelector('[placeholder="wss://"]');
    return !inRelayForm || labelOf(element) === 'Close';
  }

  function describe(element: HTMLInputElement): Control {
    const types = {
      box: 'textarea, input:not([type=checkbox], [type=radio])',
      select: 'select',
      map: '.map',
    };
    return {
      label: element.matches('.map') ? 'the map' : labelOf(element),
      group: [element.parentElement, element].map((one) => `${one.localName}.${one.classList}`).join(' '),
      type: Object.keys(types).find((type) => element.matches(types[type])) ?? 'tap',
      isMain: element.matches('.button.main'),
      onMap: element.matches('.map, .map *'),
      leaves: element.matches('a, :is(.tabs, .status, .top-bar, .side-pane) *, dialog > .bar > button'),
    };
  }

  let offered: HTMLInputElement[] = [];
  let tapLanded: Promise<unknown> | undefined;

  async function look(patience: number): Promise<Sight> {
    // A touch becomes a click a moment later, or never if it was dropped or only placed the caret.
    if (tapLanded) await Promise.race([tapLanded, new Promise((resolve) => setTimeout(resolve, 500))]);
    tapLanded = undefined;
    const faults = [...(await settle(patience)), ...faultsShown()];
    const inReach = $('dialog[data-top]:modal') ?? document.body;
    offered = [...inReach.querySelectorAll<HTMLInputElement>(`${controlSelector}, .map`)].filter(isOffered);
    if (offered.length === 0) faults.push('Dead end: nothing to tap');
    return {
      address: location.hash.slice(1),
      title: $('h1')?.textContent,
      sheet: $('dialog[data-top] h2')?.textContent,
      controls: offered.map(describe),
      faults,
      notice: $('.notice.bad')?.textContent,
      link: $('.link-badge')?.textContent,
      campaign: local('campaign'),
      isPlayer: local('role') === 'player',
      hasTabs: Boolean($('.shell')),
      canGoBack: navigation.canGoBack,
    };
  }

  /** Scrolls to a control, and gives a spot at these fractions of it. None if something else lies there. */
  async function aim(index: number, across: number, down: number) {
    const target = offered[index].closest('label') ?? offered[index];
    const box = offered[index].matches('textarea, input[type=text], select') ? offered[index] : target;
    const spot = () => {
      const { left, top, width, height } = box.getClientRects()[0] ?? {};
      const [x, y] = [left + width * across, top + height * down];
      return width && target.contains(document.elementFromPoint(x, y)) ? { x, y } : undefined;
    };
    // A screen that was returned to holds its old scroll until a person scrolls it.
    dispatchEvent(new Event('wheel'));
    // What scrolls into view is laid out only then, and may move the control again.
    for (let tries = 0; tries < 3 && !spot(); tries++) {
      box.scrollIntoView({ block: 'center', behavior: 'instant' });
      await frame();
      await frame();
    }
    const found = spot();
    if (found) tapLanded = new Promise((resolve) => (clicked = resolve));
    return found;
  }

  const isTyping = () =>
    document.activeElement.matches('input, textarea') && isOffered(document.activeElement);

  Object.assign(window, {
    monkey: { look, aim, isTyping, focus: (index: number) => offered[index].focus() },
  });
}
