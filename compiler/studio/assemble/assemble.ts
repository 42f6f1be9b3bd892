import { assemblePackage } from "./npmPackage";
import { assemblePages } from "./pages";

// The package comes first, as its command draws the starters.
await assemblePackage();
await assemblePages();
