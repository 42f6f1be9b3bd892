import { Mountain } from "lucide-preact";
import type { JSX } from "preact";
import type { Control, Scope } from "../../manifest/form";
import { store } from "../../store/store";
import { setKey } from "../common/actions";
import { Opener } from "../common/controls";
import { ScenePicker, scenesIn } from "./ScenePicker";

interface Props {
  id: string;
  control: Control;
  scope: Scope;
}

/** Names the chosen scenes and opens the picker. A second button goes straight to a plain page. */
export function SceneButton({ id, control, scope }: Props): JSX.Element {
  const { choices } = control.input;
  const chosen = scenesIn(choices, store.form.value.setting(control, scope).value);
  const [none] = scenesIn(choices, "no");
  const remove = (): void => {
    setKey(control, scope, "no");
    document.getElementById(id)?.focus();
  };
  return (
    <div class="row">
      <Opener
        id={id}
        icon={Mountain}
        describedBy={`${id}-about`}
        onClick={() => (store.dialog.value = <ScenePicker control={control} scope={scope} />)}
      >
        <span>{chosen[0] === none ? "Choose a scene" : chosen.map(({ label }) => label).join(", ")}…</span>
      </Opener>
      {chosen[0] !== none && <button onClick={remove}>{none?.label}</button>}
    </div>
  );
}
