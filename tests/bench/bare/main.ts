import { h, render } from 'preact';
import { useState } from 'preact/hooks';

function Counter() {
  const [count, setCount] = useState(0);
  return h(
    'main',
    null,
    h('h1', null, `Count ${count}`),
    h('button', { type: 'button', onClick: () => setCount(count + 1) }, 'Add'),
    h('button', { type: 'button', onClick: () => setCount(count - 1) }, 'Undo'),
  );
}

render(h(Counter, null), document.body);
void navigator.serviceWorker.register('./worker.js');
