// Home Assistant replaces `customElements` as it starts, and never finds what was defined before that.
// The bundler inlines this import, but runs it only when it is reached.
void customElements.whenDefined("home-assistant").then(() => import("./elements"));
