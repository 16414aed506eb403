import "./theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { language, t } from "./i18n";
import { App } from "./shell/App";
import { connect } from "./state/connection";
import { followProgress } from "./state/progress";
import { dark } from "./state/theme";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
  document.title = t().title;
});

followProgress();
connect();
render(<App />, document.body);
