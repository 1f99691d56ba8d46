import { render, type VNode } from 'preact';
import { messageOf } from '../../engine';
import { showNotice } from '../../store';
import { Button } from '../button';
import { datedFileName, saveOrShareFile } from '../files';
import { loadIcons } from '../icon';
import { embedPictures } from '../picture/embed';

/** In pixels. Under what a phone's canvas can hold. */
const LONG_SIDE = 3000;

/** XML cannot hold these even as escapes, and one in a pasted name would spoil the whole file. */
const NOT_XML = /(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu;

/** Renders a drawing as an SVG that needs no other file. */
async function renderSvg(drawing: VNode): Promise<SVGSVGElement> {
  await loadIcons();
  const host = document.createElement('div');
  render(drawing, host);
  const svg = host.firstElementChild?.cloneNode(true) as SVGSVGElement;
  render(null, host);
  const { width, height } = svg.viewBox.baseVal;
  const scale = LONG_SIDE / Math.max(width, height);
  svg.setAttribute('width', String(Math.round(width * scale)));
  svg.setAttribute('height', String(Math.round(height * scale)));
  return svg;
}

async function toPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('this device could not draw it');
  return png;
}

/** `drawing` returns an `<svg>` with a `viewBox`, styled by attributes alone. */
export function ExportButtons({ title, drawing }: { title: string; drawing: () => VNode }): VNode {
  const save = async (format: 'png' | 'svg'): Promise<void> => {
    try {
      const text = new XMLSerializer().serializeToString(await renderSvg(drawing())).replace(NOT_XML, ' ');
      const svg = new Blob([await embedPictures(text)], { type: 'image/svg+xml' });
      const blob = format === 'png' ? await toPng(svg) : svg;
      await saveOrShareFile(new File([blob], datedFileName(title, format), { type: blob.type }));
    } catch (error) {
      showNotice(`The map was not saved: ${messageOf(error)}`);
    }
  };
  return (
    <>
      <Button onClick={() => void save('png')}>PNG</Button>
      <Button onClick={() => void save('svg')}>SVG</Button>
    </>
  );
}
