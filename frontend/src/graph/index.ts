export { BrainGraphCard } from "./card";
