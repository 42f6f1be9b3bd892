import { FileInput, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { textAsset } from "../../engine/assets";
import { isYaml, withFile, withoutFile } from "../../manifest/project";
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

export function FilesPanel(): JSX.Element {
  const current = store.project.value;
  const open = (path: string): void =>
    attempt(() => openManifest(path, withFile(current, current.manifest, new Blob([current.text])).files));
  return (
    <>
      <section>
        <h2>In this project</h2>
        <ul class="files">
          <li>
            <bdi>{current.manifest}</bdi>
            <span>the settings</span>
          </li>
          {[...current.files].map(([path, file]) => (
            <li key={path}>
              <bdi>{path}</bdi>
              <span>{sizeOf(file)}</span>
              {isYaml(path) && (
                <IconButton
                  icon={FileInput}
                  label={`Open ${path} as the manifest`}
                  onClick={() => open(path)}
                />
              )}
              <IconButton
                icon={Trash2}
                label={`Remove ${path}`}
                onClick={() => record({ ...withoutFile(current, path), isOwn: true })}
              />
            </li>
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
          Or drop class lists, pictures, fonts, house styles and projects anywhere on the page.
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
