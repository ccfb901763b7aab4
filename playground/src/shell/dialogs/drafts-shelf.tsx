import { Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { allSaved, currentDraft } from '../../state/autosave.ts';
import { draftAddress } from '../../state/navigation.ts';
import { change } from '../../state/work.ts';
import { type Draft, deleteDraft, listDrafts, renameDraft, restoreDraft } from '../../storage/drafts.ts';
import { Button } from '../../widgets/button.tsx';
import { OneFieldForm } from './one-field-form.tsx';

/** A deleted draft can be brought back for as long as the page stays open. */
const deleted = new Map<string, Draft>();

export function DraftsShelf({ onOpen }: { onOpen: () => void }): VNode {
  const [drafts, setDrafts] = useState<readonly Draft[]>();
  async function refresh(): Promise<void> {
    await allSaved();
    const stored = await listDrafts().catch(() => []);
    for (const { id } of stored) deleted.delete(id);
    setDrafts([...stored, ...deleted.values()].sort((a, b) => b.savedAt - a.savedAt));
  }
  useEffect(() => void refresh(), []);

  return (
    <section>
      <h3>Saved in this browser</h3>
      {drafts?.length === 0 && <p class="muted">Nothing yet. As soon as you change something, it is saved here.</p>}
      {drafts?.map((draft) => (
        <DraftRow key={draft.id} draft={draft} onOpen={onOpen} onChange={refresh} />
      ))}
      <p class="muted">
        These are the drafts made at {location.host}. To bring one from another address, choose Share there, and paste
        the link here.
      </p>
    </section>
  );
}

function DraftRow(props: { draft: Draft; onOpen: () => void; onChange: () => Promise<void> }): VNode {
  const { draft, onOpen, onChange } = props;
  const { id, title, savedAt } = draft;
  const [isRenaming, setRenaming] = useState(false);
  const [isOpen, isDeleted] = [id === currentDraft(), deleted.has(id)];

  async function rename(name: string): Promise<void> {
    if (name === '') throw new Error('Give the draft a name.');
    if (isOpen) change({ name }, 'renaming the draft');
    else await renameDraft(id, name);
    await onChange();
    setRenaming(false);
  }

  async function deleteOrRestore(): Promise<void> {
    await (isDeleted ? restoreDraft(draft) : deleteDraft(id));
    deleted.set(id, draft);
    await onChange();
  }

  if (isRenaming)
    return <OneFieldForm label="Name of the draft" action="Rename" text={title} longest={100} onSubmit={rename} />;
  return (
    <div class="draft">
      {isDeleted ? (
        <del class="entry muted">{title}</del>
      ) : (
        <a class="entry" href={draftAddress(id)} onClick={onOpen}>
          <strong>{title}</strong> {isOpen && <em class="badge">Open now</em>}
          <span>{new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</span>
        </a>
      )}
      {!isDeleted && <Button label={`Rename ${title}`} icon={Pencil} look="icon" onClick={() => setRenaming(true)} />}
      <Button
        {...(isDeleted ? { label: 'Bring it back' } : { label: `Delete ${title}`, icon: Trash2, look: 'icon' })}
        once
        disabled={isOpen}
        onClick={deleteOrRestore}
      />
    </div>
  );
}
