import "./panel/panel";
import "./graph";
