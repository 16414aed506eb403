import { render } from "preact";
import "./theme.css";

render(<h1>Sedma</h1>, document.body);
