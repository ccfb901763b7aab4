import { Check, Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../widgets/button.tsx';

export function Copyable({ label, text }: { label: string; text: string }): VNode {
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(true);
  }

  return (
    <div class="copyable">
      <input type="text" readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
      {navigator.clipboard && <Button label={copied ? 'Copied' : 'Copy'} icon={copied ? Check : Copy} onClick={copy} />}
    </div>
  );
}
