import { FileInput, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { textAsset } from "../../engine/assets";
import { folderHolding, withoutFolder } from "../../manifest/folders";
import { isYaml, withFile, withoutFile, type Project } from "../../manifest/project";
import { record } from "../../store/history";
import { store } from "../../store/store";
import { attempt } from "../common/actions";
import { FileButton, IconButton } from "../common/controls";
import { Dialog } from "../common/Dialog";
import { OnThisDevice } from "../keeping/Keeping";
import { openManifest, takeFiles } from "./intake";

function sizeOf({ size }: Blob): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

async function showNotices(): Promise<void> {
  const notices = await textAsset("notices.txt");
  store.dialog.value = (
    <Dialog title="Libraries and fonts" isWide>
      <pre class="notices" tabIndex={0}>
        {notices}
      </pre>
    </Dialog>
  );
}

function FileRow({ path, file }: { path: string; file: Blob }): JSX.Element {
  const current = store.project.value;
  const open = (): void =>
    attempt(() => openManifest(path, withFile(current, current.manifest, new Blob([current.text])).files));
  return (
    <li>
      <bdi>{path}</bdi>
      <span>{sizeOf(file)}</span>
      {isYaml(path) && <IconButton icon={FileInput} label={`Open ${path} as the manifest`} onClick={open} />}
      <IconButton
        icon={Trash2}
        label={`Remove ${path}`}
        onClick={() => record({ ...withoutFile(current, path), isOwn: true })}
      />
    </li>
  );
}

/** The rows of the files in that folder, or of those that are in no folder. */
function rowsIn(project: Project, folder: string | undefined): JSX.Element[] {
  return [...project.files]
    .filter(([path]) => folderHolding(project, path) === folder)
    .map(([path, file]) => <FileRow key={path} path={path} file={file} />);
}

function FolderRow({ name }: { name: string }): JSX.Element {
  const current = store.project.value;
  const rows = rowsIn(current, name);
  return (
    <li class="folder">
      <details>
        <summary>
          <bdi>{name}</bdi> <span>{rows.length === 1 ? "1 file" : `${rows.length} files`}</span>
        </summary>
        <ul class="files">{rows}</ul>
      </details>
      <IconButton
        icon={Trash2}
        label={`Remove ${name}`}
        onClick={() => record({ ...withoutFolder(current, name), isOwn: true })}
      />
    </li>
  );
}

export function FilesPanel(): JSX.Element {
  const current = store.project.value;
  const folders = new Set([...current.files.keys()].flatMap((path) => folderHolding(current, path) ?? []));
  return (
    <>
      <section>
        <h2>In this project</h2>
        <ul class="files">
          <li>
            <bdi>{current.manifest}</bdi>
            <span>the settings</span>
          </li>
          {rowsIn(current, undefined)}
          {[...folders].map((name) => (
            <FolderRow key={name} name={name} />
          ))}
          {store.verdict.value?.missing?.map((path) => (
            <li key={path} class="missing">
              <bdi>{path}</bdi>
              <span>missing: add it</span>
            </li>
          ))}
        </ul>
        <FileButton several onChosen={(files) => attempt(() => takeFiles(files))}>
          <Upload aria-hidden />
          Add files…
        </FileButton>
        <p class="about">
          Or drop class lists, pictures, folders of pictures, scenes, fonts, house styles and projects
          anywhere on the page.
        </p>
      </section>
      <OnThisDevice />
      <section>
        <p class="about">
          mazepress {VERSION}.{" "}
          <button class="link" onClick={() => attempt(showNotices)}>
            Libraries and fonts
          </button>
        </p>
      </section>
    </>
  );
}
