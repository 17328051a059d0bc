import "./panel/panel";
import "./graph/card";
