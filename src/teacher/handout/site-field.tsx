import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isThisComputer, siteAddress } from '../site';
import { deskOptions } from '../store/options';

/** Says where links lead, and lets her change it. It asks at once if they would lead to this computer alone. */
export function SiteField({ site }: { site: string }): VNode {
  const isLocal = isThisComputer(site);
  const [typed, setTyped] = useState(isLocal ? '' : site);
  const [outcome, setOutcome] = useState('');
  const [wasLocal] = useState(isLocal);
  function use(): void {
    const address = typed.trim() ? siteAddress(typed) : '';
    if (address === undefined)
      return setOutcome('That is not a web address. It looks like https://school.example/arcade/');
    setTyped(address);
    setOutcome('Remembered. The link and the QR code have changed.');
    void deskOptions.change({ site: address });
  }
  return (
    <details class="desk-fold" open={wasLocal}>
      <summary>
        Students open the arcade at <span translate={false}>{site.replace(/^https:\/\/|\/$/g, '')}</span>
      </summary>
      <div class="stack">
        {isLocal && (
          <p class="desk-note">
            This address works only on this computer. Type the address where your school has put the arcade.
            If it has none yet, use the LMS or a file.
          </p>
        )}
        <div class="copy-box">
          <input
            type="text"
            inputMode="url"
            autocapitalize="off"
            aria-label="Address that students use"
            placeholder="https://school.example/arcade/"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && use()}
          />
          <button class="button" onClick={use}>
            Use this address
          </button>
        </div>
        <p class="desk-note" role="status">
          {outcome && <span key={outcome}>{outcome}</span>}
        </p>
      </div>
    </details>
  );
}
