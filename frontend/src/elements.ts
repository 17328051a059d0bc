import "./ask/card";
import "./suggestions/card";
import "./graph/card";
