import { dart } from "./sdk.js";

dart(["pub", "get", "--offline"]);
dart(["format", "--output", "none", "--set-exit-if-changed", "."]);
dart(["analyze", "--fatal-infos"]);
