import "./shared/week-hours";
