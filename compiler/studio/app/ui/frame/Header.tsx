import { Download, FolderOpen, Printer, Redo2, Save, Share2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { redo, undo } from "../../store/history";
import { store } from "../../store/store";
import { attempt } from "../common/actions";
import { Button, IconButton } from "../common/controls";
import { printPdf, saveProject } from "../download/deliveries";
import { DownloadDialog } from "../download/DownloadDialog";
import { OpenDialog } from "../files/OpenDialog";
import { ShareDialog } from "../share/ShareDialog";
import logo from "../../logo.svg";
/** Prints at once, unless the pack has several weeks, as nobody prints a whole term. */
function print(): void {
  if ((store.preview.peek()?.summary.choosable.week?.length ?? 0) > 1)
    store.dialog.value = <DownloadDialog title="Print" />;
  else printPdf("pack");
}

export function Header(): JSX.Element {
  const show = (content: JSX.Element) => () => (store.dialog.value = content);
  return (
    <header>
      <h1>
        <img src={logo} alt="" />
        mazepress
      </h1>
      <div class="tools">
        <IconButton icon={Undo2} label="Undo" disabled={store.past.value.length === 0} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={store.future.value.length === 0} onClick={redo} />
      </div>
      <div class="tools project">
        <Button icon={FolderOpen} class="quiet" label="Open" onClick={show(<OpenDialog />)} />
        <Button icon={Save} class="quiet" label="Save" onClick={() => attempt(saveProject)} />
        <Button icon={Share2} class="quiet" label="Share" onClick={show(<ShareDialog />)} />
        <Button icon={Download} class="quiet" label="Download" onClick={show(<DownloadDialog />)} />
      </div>
      <Button icon={Printer} class="primary" label="Print" onClick={print} />
    </header>
  );
}
