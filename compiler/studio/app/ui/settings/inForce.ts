// The settings of the chosen sheet that a picker's pictures follow.
import type { Setting, Value } from "mazepress:protocol";
import { asTyped, canonical, isOn } from "../../manifest/values";
import { store } from "../../store/store";

function settingOf(key: string): Setting | undefined {
  const control = store.form.value.control(key);
  return control && store.form.value.setting(control, control.scope === "pack" ? "pack" : store.scope.value);
}

export function valueInForce(key: string): Value | undefined {
  return settingOf(key)?.value;
}

/** Where `colour` is not set, a printer's colour stock turns it on. */
export function isInColour(): boolean {
  if (settingOf("colour")?.origin !== "default") return isOn(valueInForce("colour"));
  return canonical(asTyped(valueInForce("stock") ?? "")).endsWith("colour");
}
