/** The share page's buttons. Where the browser refuses the clipboard, the text is left selected. */

const SHOWN_MS = 2000;

for (const button of document.querySelectorAll('.snippet button')) {
  const [label, snippet] = [button.firstChild!, button.nextElementSibling!];
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(snippet.textContent);
      label.textContent = 'Copied';
    } catch {
      getSelection()!.selectAllChildren(snippet);
      label.textContent = 'Selected';
    }
    setTimeout(() => (label.textContent = 'Copy'), SHOWN_MS);
  });
}

export {};
