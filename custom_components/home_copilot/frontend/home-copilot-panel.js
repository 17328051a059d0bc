var J3=Object.defineProperty;var C0=Object.getOwnPropertyDescriptor;var p=(e,H,C,V)=>{for(var L=V>1?void 0:V?C0(H,C):H,M=e.length-1,r;M>=0;M--)(r=e[M])&&(L=(V?r(H,C,L):r(L))||L);return V&&L&&J3(H,C,L),L};var u5="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z";var V2="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var Z5="M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z";var c5="M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z";var S5="M12 2C17.5 2 22 6.5 22 12S17.5 22 12 22 2 17.5 2 12 6.5 2 12 2M12 4C10.1 4 8.4 4.6 7.1 5.7L18.3 16.9C19.3 15.5 20 13.8 20 12C20 7.6 16.4 4 12 4M16.9 18.3L5.7 7.1C4.6 8.4 4 10.1 4 12C4 16.4 7.6 20 12 20C13.9 20 15.6 19.4 16.9 18.3Z";var h5="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z";var p2="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z";var m2="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z";var $1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var g5="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z";var f5="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var O5="M9,22A1,1 0 0,1 8,21V18H4A2,2 0 0,1 2,16V4C2,2.89 2.9,2 4,2H20A2,2 0 0,1 22,4V16A2,2 0 0,1 20,18H13.9L10.2,21.71C10,21.9 9.75,22 9.5,22V22H9M10,16V19.08L13.08,16H20V4H4V16H10M6,7H18V9H6V7M6,11H15V13H6V11Z";var _1="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var l2="M3 6H21V4H3C1.9 4 1 4.9 1 6V18C1 19.1 1.9 20 3 20H7V18H3V6M13 12H9V13.78C8.39 14.33 8 15.11 8 16C8 16.89 8.39 17.67 9 18.22V20H13V18.22C13.61 17.67 14 16.88 14 16S13.61 14.33 13 13.78V12M11 17.5C10.17 17.5 9.5 16.83 9.5 16S10.17 14.5 11 14.5 12.5 15.17 12.5 16 11.83 17.5 11 17.5M22 8H16C15.5 8 15 8.5 15 9V19C15 19.5 15.5 20 16 20H22C22.5 20 23 19.5 23 19V9C23 8.5 22.5 8 22 8M21 18H17V10H21V18Z";var y5="M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z";var k5="M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M9.5 11.5C9.5 12.3 8.8 13 8 13H7V15H5.5V9H8C8.8 9 9.5 9.7 9.5 10.5V11.5M14.5 13.5C14.5 14.3 13.8 15 13 15H10.5V9H13C13.8 9 14.5 9.7 14.5 10.5V13.5M18.5 10.5H17V11.5H18.5V13H17V15H15.5V9H18.5V10.5M12 10.5H13V13.5H12V10.5M7 10.5H8V11.5H7V10.5Z";var w5="M14,2L20,8V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2H14M18,20V9H13V4H6V20H18M12,12L16,16H13.5V19H10.5V16H8L12,12Z";var b5="M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,4A8,8 0 0,1 20,12C20,14.4 19,16.5 17.3,18C15.9,16.7 14,16 12,16C10,16 8.2,16.7 6.7,18C5,16.5 4,14.4 4,12A8,8 0 0,1 12,4M14,5.89C13.62,5.9 13.26,6.15 13.1,6.54L11.81,9.77L11.71,10C11,10.13 10.41,10.6 10.14,11.26C9.73,12.29 10.23,13.45 11.26,13.86C12.29,14.27 13.45,13.77 13.86,12.74C14.12,12.08 14,11.32 13.57,10.76L13.67,10.5L14.96,7.29L14.97,7.26C15.17,6.75 14.92,6.17 14.41,5.96C14.28,5.91 14.15,5.89 14,5.89M10,6A1,1 0 0,0 9,7A1,1 0 0,0 10,8A1,1 0 0,0 11,7A1,1 0 0,0 10,6M7,9A1,1 0 0,0 6,10A1,1 0 0,0 7,11A1,1 0 0,0 8,10A1,1 0 0,0 7,9M17,9A1,1 0 0,0 16,10A1,1 0 0,0 17,11A1,1 0 0,0 18,10A1,1 0 0,0 17,9Z";var s2="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z";var B5="M11,18H13V16H11V18M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,6A4,4 0 0,0 8,10H10A2,2 0 0,1 12,8A2,2 0 0,1 14,10C14,12 11,11.75 11,15H13C13,12.75 16,12.5 16,10A4,4 0 0,0 12,6Z";var P5="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var T5="M4,1C2.89,1 2,1.89 2,3V7C2,8.11 2.89,9 4,9H1V11H13V9H10C11.11,9 12,8.11 12,7V3C12,1.89 11.11,1 10,1H4M4,3H10V7H4V3M14,13C12.89,13 12,13.89 12,15V19C12,20.11 12.89,21 14,21H11V23H23V21H20C21.11,21 22,20.11 22,19V15C22,13.89 21.11,13 20,13H14M3.88,13.46L2.46,14.88L4.59,17L2.46,19.12L3.88,20.54L6,18.41L8.12,20.54L9.54,19.12L7.41,17L9.54,14.88L8.12,13.46L6,15.59L3.88,13.46M14,15H20V19H14V15Z";var R5="M12,18.54L19.37,12.8L21,14.07L12,21.07L3,14.07L4.62,12.81L12,18.54M12,16L3,9L12,2L21,9L12,16M12,4.53L6.26,9L12,13.47L17.74,9L12,4.53Z";var v2="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z";var L1="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var F5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z";var L2="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z";var x2="M8,5.14V19.14L19,12.14L8,5.14Z";var u2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var $5="M23,12L19,16V13H6.83C6.42,14.17 5.31,15 4,15A3,3 0 0,1 1,12A3,3 0 0,1 4,9C5.31,9 6.42,9.83 6.83,11H19V8L23,12Z";var _5="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z";var D5="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var J2="M5 3A2 2 0 0 0 3 5H5M7 3V5H9V3M11 3V5H13V3M15 3V5H17V3M19 3V5H21A2 2 0 0 0 19 3M3 7V9H5V7M7 7V11H11V7M13 7V11H17V7M19 7V9H21V7M3 11V13H5V11M19 11V13H21V11M7 13V17H11V13M13 13V17H17V13M3 15V17H5V15M19 15V17H21V15M3 19A2 2 0 0 0 5 21V19M7 19V21H9V19M11 19V21H13V19M15 19V21H17V19M19 19V21A2 2 0 0 0 21 19Z";var E5="M11,13.5V21.5H3V13.5H11M9,15.5H5V19.5H9V15.5M12,2L17.5,11H6.5L12,2M12,5.86L10.08,9H13.92L12,5.86M17.5,13C20,13 22,15 22,17.5C22,20 20,22 17.5,22C15,22 13,20 13,17.5C13,15 15,13 17.5,13M17.5,15A2.5,2.5 0 0,0 15,17.5A2.5,2.5 0 0,0 17.5,20A2.5,2.5 0 0,0 20,17.5A2.5,2.5 0 0,0 17.5,15Z";var N5="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z";var I5="M8 13C6.14 13 4.59 14.28 4.14 16H2V18H4.14C4.59 19.72 6.14 21 8 21S11.41 19.72 11.86 18H22V16H11.86C11.41 14.28 9.86 13 8 13M8 19C6.9 19 6 18.1 6 17C6 15.9 6.9 15 8 15S10 15.9 10 17C10 18.1 9.1 19 8 19M19.86 6C19.41 4.28 17.86 3 16 3S12.59 4.28 12.14 6H2V8H12.14C12.59 9.72 14.14 11 16 11S19.41 9.72 19.86 8H22V6H19.86M16 9C14.9 9 14 8.1 14 7C14 5.9 14.9 5 16 5S18 5.9 18 7C18 8.1 17.1 9 16 9Z";var Z2=globalThis,c2=Z2.ShadowRoot&&(Z2.ShadyCSS===void 0||Z2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,C5=Symbol(),W5=new WeakMap,e2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==C5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(c2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=W5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&W5.set(C,H))}return H}toString(){return this.cssText}},z5=e=>new e2(typeof e=="string"?e:e+"",void 0,C5),c=(e,...H)=>{let C=e.length===1?e[0]:H.reduce((V,L,M)=>V+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+e[M+1],e[0]);return new e2(C,e,C5)},G5=(e,H)=>{if(c2)e.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=Z2.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,e.appendChild(V)}},H5=c2?e=>e:e=>e instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return z5(C)})(e):e;var{is:H0,defineProperty:V0,getOwnPropertyDescriptor:L0,getOwnPropertyNames:e0,getOwnPropertySymbols:M0,getPrototypeOf:r0}=Object,S2=globalThis,U5=S2.trustedTypes,t0=U5?U5.emptyScript:"",i0=S2.reactiveElementPolyfillSupport,M2=(e,H)=>e,r2={toAttribute(e,H){switch(H){case Boolean:e=e?t0:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,H){let C=e;switch(H){case Boolean:C=e!==null;break;case Number:C=e===null?null:Number(e);break;case Object:case Array:try{C=JSON.parse(e)}catch{C=null}}return C}},h2=(e,H)=>!H0(e,H),Q5={attribute:!0,type:String,converter:r2,reflect:!1,useDefault:!1,hasChanged:h2};Symbol.metadata??=Symbol("metadata"),S2.litPropertyMetadata??=new WeakMap;var i1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=Q5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&V0(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:M}=L0(this.prototype,H)??{get(){return this[C]},set(r){this[C]=r}};return{get:L,set(r){let i=L?.call(this);M?.call(this,r),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??Q5}static _$Ei(){if(this.hasOwnProperty(M2("elementProperties")))return;let H=r0(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(M2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(M2("properties"))){let C=this.properties,V=[...e0(C),...M0(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(H5(L))}else H!==void 0&&C.push(H5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return G5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let M=(V.converter?.toAttribute!==void 0?V.converter:r2).toAttribute(C,V.type);this._$Em=H,M==null?this.removeAttribute(L):this.setAttribute(L,M),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let M=V.getPropertyOptions(L),r=typeof M.converter=="function"?{fromAttribute:M.converter}:M.converter?.fromAttribute!==void 0?M.converter:r2;this._$Em=L;let i=r.fromAttribute(C,M.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(H,C,V,L=!1,M){if(H!==void 0){let r=this.constructor;if(L===!1&&(M=this[H]),V??=r.getPropertyOptions(H),!((V.hasChanged??h2)(M,C)||V.useDefault&&V.reflect&&M===this._$Ej?.get(H)&&!this.hasAttribute(r._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:M},r){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,r??C??this[H]),M!==!0||r!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,M]of this._$Ep)this[L]=M;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,M]of V){let{wrapped:r}=M,i=this[L];r!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,M,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};i1.elementStyles=[],i1.shadowRootOptions={mode:"open"},i1[M2("elementProperties")]=new Map,i1[M2("finalized")]=new Map,i0?.({ReactiveElement:i1}),(S2.reactiveElementVersions??=[]).push("2.1.2");var L5=globalThis,K5=e=>e,g2=L5.trustedTypes,q5=g2?g2.createPolicy("lit-html",{createHTML:e=>e}):void 0,e5="$lit$",o1=`lit$${Math.random().toFixed(9).slice(2)}$`,M5="?"+o1,o0=`<${M5}>`,y1=document,i2=()=>y1.createComment(""),o2=e=>e===null||typeof e!="object"&&typeof e!="function",r5=Array.isArray,H3=e=>r5(e)||typeof e?.[Symbol.iterator]=="function",V5=`[ 	
\f\r]`,t2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,j5=/-->/g,Y5=/>/g,f1=RegExp(`>|${V5}(?:([^\\s"'>=/]+)(${V5}*=${V5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),X5=/'/g,J5=/"/g,V3=/^(?:script|style|textarea|title)$/i,t5=e=>(H,...C)=>({_$litType$:e,strings:H,values:C}),o=t5(1),E1=t5(2),i7=t5(3),G=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),C3=new WeakMap,O1=y1.createTreeWalker(y1,129);function L3(e,H){if(!r5(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return q5!==void 0?q5.createHTML(H):H}var e3=(e,H)=>{let C=e.length-1,V=[],L,M=H===2?"<svg>":H===3?"<math>":"",r=t2;for(let i=0;i<C;i++){let t=e[i],a,n,d=-1,m=0;for(;m<t.length&&(r.lastIndex=m,n=r.exec(t),n!==null);)m=r.lastIndex,r===t2?n[1]==="!--"?r=j5:n[1]!==void 0?r=Y5:n[2]!==void 0?(V3.test(n[2])&&(L=RegExp("</"+n[2],"g")),r=f1):n[3]!==void 0&&(r=f1):r===f1?n[0]===">"?(r=L??t2,d=-1):n[1]===void 0?d=-2:(d=r.lastIndex-n[2].length,a=n[1],r=n[3]===void 0?f1:n[3]==='"'?J5:X5):r===J5||r===X5?r=f1:r===j5||r===Y5?r=t2:(r=f1,L=void 0);let l=r===f1&&e[i+1].startsWith("/>")?" ":"";M+=r===t2?t+o0:d>=0?(V.push(a),t.slice(0,d)+e5+t.slice(d)+o1+l):t+o1+(d===-2?i:l)}return[L3(e,M+(e[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},a2=class e{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let M=0,r=0,i=H.length-1,t=this.parts,[a,n]=e3(H,C);if(this.el=e.createElement(a,V),O1.currentNode=this.el.content,C===2||C===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(L=O1.nextNode())!==null&&t.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let d of L.getAttributeNames())if(d.endsWith(e5)){let m=n[r++],l=L.getAttribute(d).split(o1),s=/([.?@])?(.*)/.exec(m);t.push({type:1,index:M,name:s[2],strings:l,ctor:s[1]==="."?O2:s[1]==="?"?y2:s[1]==="@"?k2:w1}),L.removeAttribute(d)}else d.startsWith(o1)&&(t.push({type:6,index:M}),L.removeAttribute(d));if(V3.test(L.tagName)){let d=L.textContent.split(o1),m=d.length-1;if(m>0){L.textContent=g2?g2.emptyScript:"";for(let l=0;l<m;l++)L.append(d[l],i2()),O1.nextNode(),t.push({type:2,index:++M});L.append(d[m],i2())}}}else if(L.nodeType===8)if(L.data===M5)t.push({type:2,index:M});else{let d=-1;for(;(d=L.data.indexOf(o1,d+1))!==-1;)t.push({type:7,index:M}),d+=o1.length-1}M++}}static createElement(H,C){let V=y1.createElement("template");return V.innerHTML=H,V}};function k1(e,H,C=e,V){if(H===G)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,M=o2(H)?void 0:H._$litDirective$;return L?.constructor!==M&&(L?._$AO?.(!1),M===void 0?L=void 0:(L=new M(e),L._$AT(e,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=k1(e,L._$AS(e,H.values),L,V)),H}var f2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??y1).importNode(C,!0);O1.currentNode=L;let M=O1.nextNode(),r=0,i=0,t=V[0];for(;t!==void 0;){if(r===t.index){let a;t.type===2?a=new D1(M,M.nextSibling,this,H):t.type===1?a=new t.ctor(M,t.name,t.strings,this,H):t.type===6&&(a=new w2(M,this,H)),this._$AV.push(a),t=V[++i]}r!==t?.index&&(M=O1.nextNode(),r++)}return O1.currentNode=y1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},D1=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=k1(this,H,C),o2(H)?H===A||H==null||H===""?(this._$AH!==A&&this._$AR(),this._$AH=A):H!==this._$AH&&H!==G&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):H3(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==A&&o2(this._$AH)?this._$AA.nextSibling.data=H:this.T(y1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=a2.createElement(L3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let M=new f2(L,this),r=M.u(this.options);M.p(C),this.T(r),this._$AH=M}}_$AC(H){let C=C3.get(H.strings);return C===void 0&&C3.set(H.strings,C=new a2(H)),C}k(H){r5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let M of H)L===C.length?C.push(V=new e(this.O(i2()),this.O(i2()),this,this.options)):V=C[L],V._$AI(M),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=K5(H).nextSibling;K5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},w1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,M){this.type=1,this._$AH=A,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=M,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(H,C=this,V,L){let M=this.strings,r=!1;if(M===void 0)H=k1(this,H,C,0),r=!o2(H)||H!==this._$AH&&H!==G,r&&(this._$AH=H);else{let i=H,t,a;for(H=M[0],t=0;t<M.length-1;t++)a=k1(this,i[V+t],C,t),a===G&&(a=this._$AH[t]),r||=!o2(a)||a!==this._$AH[t],a===A?H=A:H!==A&&(H+=(a??"")+M[t+1]),this._$AH[t]=a}r&&!L&&this.j(H)}j(H){H===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},O2=class extends w1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===A?void 0:H}},y2=class extends w1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==A)}},k2=class extends w1{constructor(H,C,V,L,M){super(H,C,V,L,M),this.type=5}_$AI(H,C=this){if((H=k1(this,H,C,0)??A)===G)return;let V=this._$AH,L=H===A&&V!==A||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,M=H!==A&&(V===A||L);L&&this.element.removeEventListener(this.name,this,V),M&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},w2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){k1(this,H)}},M3={M:e5,P:o1,A:M5,C:1,L:e3,R:f2,D:H3,V:k1,I:D1,H:w1,N:y2,U:k2,B:O2,F:w2},a0=L5.litHtmlPolyfillSupport;a0?.(a2,D1),(L5.litHtmlVersions??=[]).push("3.3.3");var b2=(e,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let M=C?.renderBefore??null;V._$litPart$=L=new D1(H.insertBefore(i2(),M),M,void 0,C??{})}return L._$AI(e),L};var i5=globalThis,l1=class extends i1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=b2(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return G}};l1._$litElement$=!0,l1.finalized=!0,i5.litElementHydrateSupport?.({LitElement:l1});var A0=i5.litElementPolyfillSupport;A0?.({LitElement:l1});(i5.litElementVersions??=[]).push("4.2.2");var n0={attribute:!0,type:String,converter:r2,reflect:!1,hasChanged:h2},d0=(e=n0,H,C)=>{let{kind:V,metadata:L}=C,M=globalThis.litPropertyMetadata.get(L);if(M===void 0&&globalThis.litPropertyMetadata.set(L,M=new Map),V==="setter"&&((e=Object.create(e)).wrapped=!0),M.set(C.name,e),V==="accessor"){let{name:r}=C;return{set(i){let t=H.get.call(this);H.set.call(this,i),this.requestUpdate(r,t,e,!0,i)},init(i){return i!==void 0&&this.C(r,void 0,e,i),i}}}if(V==="setter"){let{name:r}=C;return function(i){let t=this[r];H.call(this,i),this.requestUpdate(r,t,e,!0,i)}}throw Error("Unsupported decorator location: "+V)};function u(e){return(H,C)=>typeof C=="object"?d0(e,H,C):((V,L,M)=>{let r=L.hasOwnProperty(M);return L.constructor.createProperty(M,V),r?Object.getOwnPropertyDescriptor(L,M):void 0})(e,H,C)}function v(e){return u({...e,state:!0,attribute:!1})}var b1=(e,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(e,H,C),C);function B2(e,H){return(C,V,L)=>{let M=r=>r.renderRoot?.querySelector(e)??null;if(H){let{get:r,set:i}=typeof V=="object"?C:L??(()=>{let t=Symbol();return{get(){return this[t]},set(a){this[t]=a}}})();return b1(C,V,{get(){let t=r.call(this);return t===void 0&&(t=M(this),(t!==null||this.hasUpdated)&&i.call(this,t)),t}})}return b1(C,V,{get(){return M(this)}})}}var a1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},s1=e=>(...H)=>({_$litDirective$:e,values:H}),e1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}};var{I:p0}=M3,r3=e=>e;var o5=(e,H)=>H===void 0?e?._$litType$!==void 0:e?._$litType$===H,i3=e=>e?._$litType$?.h!=null;var o3=e=>e.strings===void 0,t3=()=>document.createComment(""),A1=(e,H,C)=>{let V=e._$AA.parentNode,L=H===void 0?e._$AB:H._$AA;if(C===void 0){let M=V.insertBefore(t3(),L),r=V.insertBefore(t3(),L);C=new p0(M,r,e,e.options)}else{let M=C._$AB.nextSibling,r=C._$AM,i=r!==e;if(i){let t;C._$AQ?.(e),C._$AM=e,C._$AP!==void 0&&(t=e._$AU)!==r._$AU&&C._$AP(t)}if(M!==L||i){let t=C._$AA;for(;t!==M;){let a=r3(t).nextSibling;r3(V).insertBefore(t,L),t=a}}}return C},v1=(e,H,C=e)=>(e._$AI(H,C),e),m0={},n1=(e,H=m0)=>e._$AH=H,A2=e=>e._$AH,P2=e=>{e._$AR(),e._$AA.remove()},a3=e=>{e._$AR()};var A3=e=>i3(e)?e._$litType$.h:e.strings,n3=s1(class extends e1{constructor(e){super(e),this.et=new WeakMap}render(e){return[e]}update(e,[H]){let C=o5(this.it)?A3(this.it):null,V=o5(H)?A3(H):null;if(C!==null&&(V===null||C!==V)){let L=A2(e).pop(),M=this.et.get(C);if(M===void 0){let r=document.createDocumentFragment();M=b2(A,r),M.setConnected(!1),this.et.set(C,M)}n1(M,[L]),A1(M,void 0,L)}if(V!==null){if(C===null||C!==V){let L=this.et.get(V);if(L!==void 0){let M=A2(L).pop();a3(e),A1(e,void 0,M),n1(e,[M])}}this.it=H}else this.it=void 0;return this.render(H)}});var d3=s1(class extends e1{constructor(e){if(super(e),e.type!==a1.PROPERTY&&e.type!==a1.ATTRIBUTE&&e.type!==a1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!o3(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[H]){if(H===G||H===A)return H;let C=e.element,V=e.name;if(e.type===a1.PROPERTY){if(H===C[V])return G}else if(e.type===a1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return G}else if(e.type===a1.ATTRIBUTE&&C.getAttribute(V)===H+"")return G;return n1(e),H}});function S(e){return e.startsWith("mdi:")?o`<ha-icon class="icon" .icon=${e}></ha-icon>`:o`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e}></path></svg>`}function R(e,H,C,V=!1){return o`<button
    type="button"
    class="icon-button"
    ?disabled=${V}
    aria-label=${H}
    title=${H}
    @click=${C}
  >
    ${S(e)}
  </button>`}function f(e,H,C={}){return o`<button
    type="button"
    class="button ${C.look??"plain"}"
    ?disabled=${C.disabled}
    @click=${H}
  >
    ${C.icon?S(C.icon):A}${e}
  </button>`}function E(e,H,C,V){return o`<button type="button" class="chip" aria-pressed=${H} @click=${C}>
    ${V?S(V):A}${e}
  </button>`}function p3(e,H,C="plain"){return o`<a class="button ${C}" href=${H}>${e}</a>`}function T2(e,H){return o`<details class="fold">
    <summary>${e}${S(p2)}</summary>
    ${H}
  </details>`}function N1(e,H){let C=Math.round(100*H);return o`<div class="meter" role="progressbar" aria-label=${e} aria-valuenow=${C}>
    <span style="width: ${C}%"></span>
  </div>`}function M1(e,H){return o`<input
    class="field grow"
    type="search"
    maxlength="200"
    aria-label=${e}
    placeholder=${e}
    @input=${C=>H(C.target.value)}
  />`}function B1(e,H,C){return o`<label class="row">
    <input type="checkbox" .checked=${H} @change=${()=>C(!H)} />
    ${e}
  </label>`}function m3(e,H){return e.map(C=>"heading"in C?C.choices.length?o`<optgroup label=${C.heading}>${m3(C.choices,H)}</optgroup>`:A:o`<option value=${C[0]} .selected=${d3(C[0]===H)}>${C[1]}</option>`)}function N(e,H,C,V){return o`<select
    class="field"
    aria-label=${e}
    @change=${L=>V(L.target.value)}
  >
    ${m3(H,C)}
  </select>`}function x1(e){return/^(de|gsw)\b/.test(e)?"de":"en"}function I(e,H){return C=>(V,L={})=>{let M={en:e,de:H}[C][V];return(typeof M=="string"?M:M[L.count===1?0:1]).replace(/\{(\w+)\}/g,(i,t)=>L[t]?.toLocaleString(C)??"")}}var W=I({loading:"Loading",retry:"Try again",cancel:"Cancel",close:"Close",undo:"Undo",title:"Title",offline:"Home CoPilot is not reachable",offline_hint:"This reconnects by itself. If it lasts, check that its app or container runs, and look for a repair in Settings.",not_loaded:"Home CoPilot is not running",not_loaded_hint:"It may still be starting. Otherwise, check it under Settings, Devices & services.",unauthorized:"For administrators only",unauthorized_hint:"Ask an administrator of this home.",failed:"That did not work",show_more:"Show {count} more",page:"page {page}",carries_on:"Home CoPilot carries on with it in the background.",not_included:"It was saved to automations.yaml, but Home Assistant has not loaded it. Check that configuration.yaml has the line “automation: !include automations.yaml”.",floor:"Floor",floors:"Floors",zone:"Zone",zones:"Zones",area:"Area",areas:"Areas",place_gone:"“{name}” no longer exists, so the whole home is shown.",week_hours:"When it happens",week_hours_peak:"Most often on {day} around {time}"},{loading:"Wird geladen",retry:"Erneut versuchen",cancel:"Abbrechen",close:"Schließen",undo:"Rückgängig",title:"Titel",offline:"Home CoPilot ist nicht erreichbar",offline_hint:"Die Verbindung kommt von selbst zurück. Falls nicht, prüfe, ob die App oder der Container läuft, und sieh in den Einstellungen nach Reparaturen.",not_loaded:"Home CoPilot läuft nicht",not_loaded_hint:"Vielleicht startet es noch. Sieh sonst unter Einstellungen, Geräte & Dienste nach.",unauthorized:"Nur für Administratoren",unauthorized_hint:"Frag jemanden, der dieses Zuhause verwaltet.",failed:"Das hat nicht geklappt",show_more:"{count} weitere anzeigen",page:"Seite {page}",carries_on:"Home CoPilot macht im Hintergrund damit weiter.",not_included:"Sie wurde in automations.yaml gespeichert, aber Home Assistant hat sie nicht geladen. Prüfe, ob in configuration.yaml die Zeile „automation: !include automations.yaml“ steht.",floor:"Etage",floors:"Etagen",zone:"Zone",zones:"Zonen",area:"Bereich",areas:"Bereiche",place_gone:"„{name}“ gibt es nicht mehr, daher ist das ganze Zuhause zu sehen.",week_hours:"Wann es passiert",week_hours_peak:"Am häufigsten am {day} gegen {time}"});var l0=[["day",172800,86400],["hour",3600,3600],["minute",60,60]],l3=Date.UTC(2024,0,1),s3=new Map;function s0(e){let H=s3.get(e)??!!new Intl.DateTimeFormat(e,{hour:"numeric"}).resolvedOptions().hour12;return s3.set(e,H),H}var u1=class{constructor(H){this.hass=H}get hasTwelveHours(){let{language:H,time_format:C}=this.hass.locale;return C==="12"||C!=="24"&&s0(C==="system"?void 0:H)}number(H,C={maximumFractionDigits:1}){return H.toLocaleString(this.hass.locale.language,C)}percent(H){return this.number(H,{style:"percent"})}bytes(H){let C=Math.ceil(H/1024);return C<1e3?this.amount(C,"kilobyte"):this.amount(C/1024,"megabyte")}duration(H){let[C,,V]=l0.find(([,L])=>H>=L)??["second",0,1];return this.amount(H/V,C)}date(H){return this.moment(H,{day:"numeric",month:"short"})}time(H){return this.moment(H,{hour:"numeric",minute:"2-digit"})}dateTime(H){return`${this.moment(H,{weekday:"short",day:"numeric",month:"short"})}, ${this.time(H)}`}weekday(H,C="short"){return this.moment(l3+H*864e5,{weekday:C,timeZone:"UTC"})}hour(H){return this.moment(l3+H*36e5,{hour:"numeric",timeZone:"UTC"})}amount(H,C){return this.number(H,{style:"unit",unit:C,maximumFractionDigits:1})}moment(H,C){let{locale:V,config:L}=this.hass;return new Date(H).toLocaleString(V.language,{timeZone:L.time_zone,hourCycle:this.hasTwelveHours?"h12":"h23",...C})}};var v0=c`:host{display:block;min-width:0;line-height:1.5;color:var(--primary-text-color);--copilot-tint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);--copilot-accent-text: var(--ha-color-on-primary-normal, var(--primary-color))}*{box-sizing:border-box}[hidden]{display:none!important}:focus-visible{outline:2px solid var(--primary-color);outline-offset:1px}h2,h3,h4,p,ul,ol,dl,dd{margin:0;padding:0;overflow-wrap:anywhere}ul,ol{list-style:none}h3,.heading{font-size:var(--ha-font-size-l, 16px);font-weight:var(--ha-font-weight-medium, 500);line-height:1.4}h4{margin-bottom:8px;font-size:var(--ha-font-size-s, 12px);font-weight:var(--ha-font-weight-medium, 500);color:var(--secondary-text-color)}ha-card:not(:defined){background:var(--ha-card-background, var(--card-background-color));border:var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));border-radius:var(--ha-card-border-radius, 12px)}ha-card{display:block}.card-title{padding:16px 16px 4px;font-size:var(--ha-card-header-font-size, var(--ha-font-size-2xl, 24px));font-weight:var(--ha-font-weight-normal, 400);line-height:1.35;color:var(--ha-card-header-color, var(--primary-text-color))}.secondary{color:var(--secondary-text-color)}.small{font-size:var(--ha-font-size-s, 12px)}.padded{padding:16px}.stack{display:flex;flex-direction:column;gap:12px}.row,.wrap{display:flex;align-items:center;gap:8px}.wrap{flex-wrap:wrap}.grow{flex:1;min-width:0}.divided>*+*{border-top:1px solid var(--divider-color)}.visually-hidden{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}`,x0=c`.icon{flex:none;width:24px;height:24px;fill:currentColor}ha-icon.icon{display:flex;--mdc-icon-size: 100%}.badge{display:grid;flex:none;place-items:center;width:40px;height:40px;border-radius:50%;color:var(--badge-color, var(--primary-color));background:color-mix(in srgb,currentColor 16%,transparent)}.badge.warning{--badge-color: var(--warning-color)}.badge.success{--badge-color: var(--success-color)}.badge.error{--badge-color: var(--error-color)}.badge.quiet{--badge-color: var(--secondary-text-color)}summary{list-style:none;cursor:pointer}summary::-webkit-details-marker{display:none}summary>.icon:last-child{color:var(--secondary-text-color);transition:rotate .15s}[open]>summary>.icon:last-child{rotate:180deg}.fold>summary{display:flex;align-items:center;gap:4px;width:fit-content;min-height:32px;color:var(--secondary-text-color)}.fold>summary>.icon{width:20px}blockquote{margin:4px 0 0;padding-inline-start:12px;border-inline-start:3px solid var(--divider-color);color:var(--secondary-text-color);white-space:pre-line;overflow-wrap:anywhere}button{padding:0;border:0;font:inherit;color:inherit;text-align:start;background:none;cursor:pointer}:disabled{opacity:.5;cursor:default}.button,.chip,.icon-button{display:inline-flex;align-items:center;justify-content:center;gap:6px;border-radius:20px;font-weight:var(--ha-font-weight-medium, 500);text-decoration:none}:is(.button,.chip,.icon-button):hover:not(:disabled){background-image:linear-gradient(var(--copilot-tint),var(--copilot-tint))}.button{flex:none;max-width:100%;min-height:40px;padding:0 12px;color:var(--copilot-accent-text)}:is(.button,.chip) .icon{width:18px;height:18px}.button:not(.plain){padding:0 16px}.button.filled,.chip[aria-pressed=true]{border-color:transparent;color:var(--copilot-accent-text);background-color:var(--ha-color-fill-primary-normal-resting, var(--copilot-tint))}.button.accent{color:var(--ha-color-on-primary-loud, #fff);background-color:var(--ha-color-fill-primary-loud-resting, var(--primary-color))}.button.danger{color:var(--ha-color-on-danger-loud, #fff);background-color:var(--ha-color-fill-danger-loud-resting, var(--error-color))}.icon-button{flex:none;width:40px;height:40px;color:var(--secondary-text-color)}.chip{min-height:32px;padding:4px 12px;border:1px solid var(--divider-color);border-radius:8px;font-weight:inherit;line-height:1.4;overflow-wrap:anywhere}.field{min-width:0;min-height:40px;padding:8px 12px;border:1px solid var(--outline-color, var(--divider-color));border-radius:10px;font:inherit;color:inherit;background:var(--card-background-color)}select.field{padding-inline-end:32px;text-overflow:ellipsis;appearance:none;background-image:conic-gradient(from -45deg at 50% 100%,var(--secondary-text-color) 90deg,transparent 0);background-position:right 12px center;background-size:10px 5px;background-repeat:no-repeat}.field:focus-visible{outline-offset:-1px}::placeholder{color:var(--secondary-text-color)}input{accent-color:var(--primary-color)}`,u0=c`.state{display:flex;flex:1;flex-direction:column;align-items:center;justify-content:center;gap:8px;padding:32px 24px;text-align:center;--badge-color: var(--secondary-text-color)}.state .badge{width:56px;height:56px}.state p{max-width:440px}.skeleton{display:grid;gap:12px;padding:24px 16px;animation:pulse 1s ease-in-out infinite alternate}.skeleton span{height:20px;border-radius:6px;background:var(--copilot-tint)}.skeleton :last-child{width:60%}@keyframes pulse{to{opacity:.4}}.spinner{flex:none;width:18px;height:18px;border:2px solid var(--copilot-tint);border-top-color:var(--primary-color);border-radius:50%;animation:spin .9s linear infinite}@keyframes spin{to{rotate:1turn}}.meter{height:6px;overflow:hidden;border-radius:3px;background:var(--copilot-tint)}.meter>span{display:block;height:100%;background:var(--primary-color);transition:width .3s}.notice{display:flex;gap:8px;padding:8px 12px;border-radius:8px;overflow-wrap:anywhere;background:color-mix(in srgb,var(--notice-color) 12%,transparent);--notice-color: var(--info-color)}.notice.warning{--notice-color: var(--warning-color)}.notice.error{--notice-color: var(--error-color)}.notice>.icon{width:20px;height:1.5em;color:var(--notice-color)}`,_=[v0,x0,u0];var Z0=["language","locale","themes","user","connected","entities","devices","areas"];function h(e){return H=>{customElements.get(e)||customElements.define(e,H)}}var Z=class extends l1{constructor(){super(...arguments);this.hassListeners=new Set;this.redraws=0}redraw(){this.redraws++}get language(){return x1(this.hass.language)}get locale(){return{language:this.language,time_format:this.formats.hasTwelveHours?"12":"24"}}get isAdmin(){return this.hass.user?.is_admin??!1}get common(){return W(this.language)}get formats(){return new u1(this.hass)}hassMatters(C){return Z0.some(V=>C[V]!==this.hass[V])}shouldUpdate(C){if(!this.hass)return!1;for(let L of this.hassListeners)L();let V=C.get("hass");return!V||C.size>1||this.hassMatters(V)}};Z.styles=_,p([u({attribute:!1})],Z.prototype,"hass",2),p([v()],Z.prototype,"redraws",2);function I1(e,H,C){e.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function R2(e,H){I1(e,"hass-more-info",{entityId:H})}function H1(e,H){return e.states[H]?.attributes.friendly_name??H}function F(e,H,C,V){let L=document.querySelector("home-assistant")??e;I1(L,"hass-notification",{id:V,message:H,action:C,duration:C?1e4:5e3})}var $=class extends Error{constructor(C,V){super(V);this.code=C}get mayPass(){return this.code==="offline"||this.code==="not_loaded"}};function k(e){if(e instanceof $)return e;if(e===3)return new $("offline","");let{code:H,message:C,error:V,body:L}=e??{};return L?k(L):typeof V=="object"?k(V):H===3?new $("offline",""):H==="unknown_command"?new $("not_loaded",""):new $(String(H??"failed"),C??V??"")}function v3(e){throw k(e)}function g(e,H,C){return e.callWS({...C,type:`home_copilot/${H}`}).catch(v3)}async function F2(e,H,C,V){let L={...C,type:`home_copilot/${H}`},M=await e.connection.subscribeMessage(V,L,{resubscribe:!1}).catch(v3);return()=>{M().catch(()=>{})}}var A5=1e4,a5=class{constructor(){this.listeners=new Set}listen(H,C){this.listeners.add(C),H.connected?this.subscription??=this.start(H):(clearTimeout(this.retry),this.subscription=this.condition=void 0)}leave(H){this.listeners.delete(H),!this.listeners.size&&(clearTimeout(this.retry),this.subscription?.then(C=>C?.()),this.subscription=this.condition=void 0)}start(H){let C=L=>{if(this.subscription===V){this.condition=L;for(let M of this.listeners)M()}},V=F2(H,"subscribe_status",{},C).catch(()=>{this.subscription===V&&(this.retry=setTimeout(()=>this.subscription=this.start(H),A5)),C({connection:"not_loaded"})});return V}},V1=new a5;function D(e,H,C,V){return o`<div class="state" role="status">
    <span class="badge">${S(e)}</span>
    <p class="heading">${H}</p>
    ${C?o`<p class="secondary">${C}</p>`:A} ${V}
  </div>`}function $2(e){return o`<div class="skeleton" role="progressbar" aria-label=${W(e)("loading")}>
    <span></span><span></span><span></span>
  </div>`}function x3(e,{code:H,message:C}){let V=W(e);return H==="unauthorized"?[v2,V(H),V("unauthorized_hint")]:H==="offline"||H==="not_loaded"?[T5,V(H),V(`${H}_hint`)]:[V2,V("failed"),C]}function _2(e,H,C){let V=C&&H.code!=="unauthorized";return D(...x3(e,H),V?f(W(e)("retry"),C):A)}function U(e,H){return o`<div class="notice ${e}" role=${e==="error"?"alert":"note"}>
    ${S(e==="info"?P5:V2)}
    <div>${H}</div>
  </div>`}function Q(e,H){let[,C,V]=x3(e,H);return V&&V===H.message?V:C}function W1(e,H){return H?U("error",Q(e,H)):A}var K=class extends Z{constructor(){super(...arguments);this.heading="";this.confirm="";this.danger=!1;this.incomplete=!1;this.busy=!1}firstUpdated(){this.dialog.showModal()}disconnectedCallback(){super.disconnectedCallback(),this.hasUpdated&&this.dialog.close()}async run(){[this.busy,this.problem]=[!0,void 0];try{await this.action(),this.dialog.close()}catch(C){this.problem=k(C),this.dialog.open||F(this,`${this.confirm}: ${Q(this.language,this.problem)}`)}this.busy=!1}leave(){this.busy&&F(this,this.common("carries_on")),this.dialog.close()}render(){let{busy:C}=this;return o`<dialog
      aria-labelledby="heading"
      aria-busy=${C}
      @cancel=${this.leave}
      @close=${()=>this.dispatchEvent(new Event("closed"))}
    >
      <h2 id="heading">${this.heading}</h2>
      <div class="stack"><slot></slot>${W1(this.language,this.problem)}</div>
      <footer class="wrap">
        ${C?o`<span class="spinner"></span>`:""}
        ${f(this.common(C?"close":"cancel"),()=>this.leave())}
        ${f(this.confirm,()=>this.run(),{look:this.danger?"danger":"accent",disabled:C||this.incomplete})}
      </footer>
    </dialog>`}};K.styles=[_,c`:host{display:contents}dialog{width:480px;max-width:calc(100vw - 24px);padding:24px 24px 16px;border:0;border-radius:var(--ha-dialog-border-radius, 24px);color:inherit;background:var(--ha-dialog-surface-background, var(--card-background-color));box-shadow:0 8px 32px #0000004d}dialog::backdrop{background:#0006}h2{margin-bottom:16px;font-size:var(--ha-font-size-xl, 20px);font-weight:var(--ha-font-weight-medium, 500);line-height:1.3}footer{justify-content:flex-end;margin:24px -8px 0}`],p([u()],K.prototype,"heading",2),p([u()],K.prototype,"confirm",2),p([u({type:Boolean})],K.prototype,"danger",2),p([u({type:Boolean})],K.prototype,"incomplete",2),p([u({attribute:!1})],K.prototype,"action",2),p([v()],K.prototype,"busy",2),p([v()],K.prototype,"problem",2),p([B2("dialog")],K.prototype,"dialog",2),K=p([h("home-copilot-dialog")],K);function z1({id:e,symbol:H,tone:C,title:V,facts:L,open:M,body:r}){return o`<details class="entry" data-id=${e??A} ?open=${M}>
    <summary>
      <span class="badge ${C??""}">${H}</span>
      <span class="grow"><span class="title">${V}</span><span class="facts">${L}</span></span>
      ${S(p2)}
    </summary>
    <div class="stack">${r}</div>
  </details>`}function D2(e,H,C){let V=e.states[H.entity_id??""];return V?o`<ha-state-icon
        .hass=${e}
        .stateObj=${{...V,state:H.state??V.state}}
      ></ha-state-icon>`:S(C)}function u3(e,H){return[...new Set(H)].filter(C=>!!(C&&e.states[C])).map(C=>o`<button
          type="button"
          class="chip"
          @click=${V=>R2(V.target,C)}
        >
          ${H1(e,C)}
        </button>`)}var G1=c`.entry{container-type:inline-size}.entry>summary{display:flex;align-items:center;gap:12px;padding:12px 16px;outline-offset:-2px}.entry:not([open])>summary:hover{background:color-mix(in srgb,var(--copilot-tint) 50%,transparent)}.entry .badge{align-self:flex-start}.title,.facts{display:block;line-height:1.4;overflow-wrap:anywhere}.title{font-weight:var(--ha-font-weight-medium, 500)}.facts{margin-top:2px;font-size:var(--ha-font-size-s, 12px);color:var(--secondary-text-color)}.entry>.stack{padding:0 16px 16px}.evidence{display:grid;gap:16px 32px}@container (min-width: 640px){.entry>.stack{padding-inline-start:68px}.evidence{grid-auto-columns:1fr;grid-auto-flow:column}}`;var c0=3e4,P=class{constructor(H,C){this.host=H;this.source=C;this.latest=0;this.loadIfStale=()=>{let{condition:H}=V1,C=H&&JSON.stringify([H.connection,H.status?.revision,this.host.locale,this.source.inputs?.()]);C!==this.loadedFor&&(this.loadedFor=C,C&&this.reload())};H.addController(this),H.hassListeners.add(()=>{H.isConnected&&(V1.listen(H.hass,this.loadIfStale),this.loadIfStale())})}get isBehind(){return this.shownFor!==JSON.stringify(this.source.inputs?.())}hostConnected(){this.host.redraw()}hostDisconnected(){V1.leave(this.loadIfStale),clearTimeout(this.retry),this.loadedFor=void 0}async reload(){clearTimeout(this.retry);let H=++this.latest,C=JSON.stringify(this.source.inputs?.()),V=await this.source.load().then(L=>({value:L,problem:void 0}),L=>({value:void 0,problem:k(L)}));if(H===this.latest){if(this.shownFor=C,{value:this.value,problem:this.problem}=V,this.host.isConnected&&(this.problem?.mayPass||this.source.isLive)){let L=this.problem?.mayPass?A5:c0;this.retry=setTimeout(()=>{this.reload()},L)}this.host.redraw()}}render(H){return this.problem?_2(this.host.language,this.problem,()=>{this.reload()}):this.value===void 0?$2(this.host.language):H(this.value)}};function O(e,H,C,V){return o`<ha-card role="region" aria-label=${e}>
    <div class="row">
      <h2 class="card-title grow">${e}</h2>
      <div class="section-action">${V}</div>
    </div>
    ${H?o`<p class="hint secondary">${H}</p>`:A} ${C}
  </ha-card>`}function Y(e,H,C,V){return o`<li class="item">
    ${e}
    <div class="grow">
      <p>${H}</p>
      <p class="small secondary">${C.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="row">${V}</div>
  </li>`}var w=[_,c`:host{display:grid;grid-template-columns:minmax(0,1fr);gap:16px}ha-card{overflow:hidden}.section-action{padding:12px 12px 4px 0}.hint{padding:0 16px 8px}.tools{row-gap:12px;padding:8px 16px 12px}.tools .field{flex:1 1 160px}.tools input.field{flex-grow:3}.item{display:flex;align-items:center;gap:16px;min-height:60px;padding:8px 8px 8px 16px;line-height:1.4}.item>:first-child{flex:none;width:24px;color:var(--secondary-text-color)}.item>.row{gap:0}footer{padding:4px 8px;border-top:1px solid var(--divider-color)}label.row input{flex:none;width:18px;height:18px;margin:0 4px 0 0}label.stack{gap:4px}`];var U1=I({menu:"Sidebar toggle",settings:"Settings",graph:"Graph",suggestions:"Suggestions",ask:"Ask",things:"Things",habits:"Habits",replay:"Replay",documents:"Documents",zones:"Zones",data:"Stored data",range:"{first}–{last} of {total}",previous:"Previous page",next:"Next page",learning:"Still learning your home",empty:"Waiting for your home’s history",backfill:"Reading Home Assistant’s history: {share}",days:"{seen} of {wanted} days seen",missing:"Still missing",watching:"Possible habits, not proven yet ({count})"},{menu:"Seitenleiste umschalten",settings:"Einstellungen",graph:"Graph",suggestions:"Vorschläge",ask:"Fragen",things:"Dinge",habits:"Gewohnheiten",replay:"Nachspielen",documents:"Dokumente",zones:"Zonen",data:"Daten",range:"{first}–{last} von {total}",previous:"Vorige Seite",next:"Nächste Seite",learning:"Ich lerne dein Zuhause noch kennen",empty:"Ich warte auf den Verlauf deines Zuhauses",backfill:"Der Verlauf von Home Assistant wird gelesen: {share}",days:"{seen} von {wanted} Tagen gesehen",missing:"Das fehlt noch",watching:"Mögliche Gewohnheiten, noch nicht belegt ({count})"});var X=20;function Z1(e,H,C,V){if(C<=X&&!H)return A;let L=U1(e),M=Math.min(H+X,C);return o`<footer class="row" style="justify-content: flex-end">
    <span class="secondary" role="status">${L("range",{first:H+1,last:M,total:C})}</span>
    ${R(m2,L("previous"),()=>V(H-X),H===0)}
    ${R($1,L("next"),()=>V(H+X),M===C)}
  </footer>`}var Z3=I({heading:"What is stored about my home",hint:"It is stored on your own machine. Nothing goes elsewhere, except to a model server that you set.",stored_events:"changes",stored_entities:"entities",stored_days:"days of history",stored_habits:"habits",stored_bytes:"on disk",retention:"Habits are learned from the last {learn} days, and changes are kept for {keep} days.",no_retention:"Habits are learned from the last {learn} days, and changes are kept while there is room.",never:"Never stored: where people are beyond home or away, addresses, camera images, and your questions.",excluding:"To keep an entity, device or area out, pick it in the integration’s options, or give it the label aicp.rag.excluded.",excluded:["One excluded entity is hidden, and is erased after seven days.","{count} excluded entities are hidden, and are erased after seven days."],preferences:"Remembered preferences",things:"History in detail",areas:"Areas",devices:"Devices",entities:"Entities",search:"Search by name",no_match:"Nothing found",events:["{count} change","{count} changes"],habits:["{count} habit","{count} habits"],removed:"no longer in Home Assistant",forget:"Forget",forget_named:"Forget {name}",forget_heading:"Forget {name}?",forget_preference:"Forget this preference?",for_good:"This is erased at once, and cannot be undone. Home Assistant’s own history stays.",keep_learning:"Erase its past, and keep learning",keep_out:"Erase it with its documents, and keep it out from now on",everything:"Start afresh",everything_hint:"Erase all that is stored about your home. Learning then begins anew.",forget_everything:"Forget everything",everything_heading:"Forget everything?",understood:"I understand that all history, habits, decisions, preferences, zones and documents are erased",forgotten:"Forgotten",kept_out:"Kept out",kept_out_hint:"These were forgotten for good. Let one in again to learn from it from now on.",let_in:"Let in again",let_in_done:"{name} is recorded again from now on."},{heading:"Was über mein Zuhause gespeichert ist",hint:"Alles liegt auf deinem eigenen Rechner. Nichts geht nach außen, außer an einen Modellserver, den du einrichtest.",stored_events:"Änderungen",stored_entities:"Entitäten",stored_days:"Tage Verlauf",stored_habits:"Gewohnheiten",stored_bytes:"Speicherplatz",retention:"Gewohnheiten werden aus den letzten {learn} Tagen gelernt, Änderungen bleiben {keep} Tage gespeichert.",no_retention:"Gewohnheiten werden aus den letzten {learn} Tagen gelernt, und Änderungen bleiben, solange Platz ist.",never:"Nie gespeichert: wo Personen sind (nur zu Hause oder unterwegs), Adressen, Kamerabilder und deine Fragen.",excluding:"Um eine Entität, ein Gerät oder einen Bereich auszuschließen, wähle sie in den Optionen der Integration oder vergib das Label aicp.rag.excluded.",excluded:["Eine ausgeschlossene Entität ist verborgen und wird nach sieben Tagen gelöscht.","{count} ausgeschlossene Entitäten sind verborgen und werden nach sieben Tagen gelöscht."],preferences:"Gemerkte Vorlieben",things:"Der Verlauf im Einzelnen",areas:"Bereiche",devices:"Geräte",entities:"Entitäten",search:"Nach Namen suchen",no_match:"Nichts gefunden",events:["{count} Änderung","{count} Änderungen"],habits:["{count} Gewohnheit","{count} Gewohnheiten"],removed:"nicht mehr in Home Assistant",forget:"Vergessen",forget_named:"{name} vergessen",forget_heading:"{name} vergessen?",forget_preference:"Diese Vorliebe vergessen?",for_good:"Das wird sofort und endgültig gelöscht. Der Verlauf von Home Assistant selbst bleibt.",keep_learning:"Vergangenes löschen und weiter lernen",keep_out:"Samt seinen Dokumenten löschen und künftig ausschließen",everything:"Neu anfangen",everything_hint:"Lösche alles, was über dein Zuhause gespeichert ist. Das Lernen beginnt dann von vorn.",forget_everything:"Alles vergessen",everything_heading:"Alles vergessen?",understood:"Mir ist klar, dass Verlauf, Gewohnheiten, Entscheidungen, Vorlieben, Zonen und Dokumente gelöscht werden",forgotten:"Vergessen",kept_out:"Dauerhaft vergessen",kept_out_hint:"Lass etwas davon wieder zu, um ab jetzt wieder daraus zu lernen.",let_in:"Wieder zulassen",let_in_done:"{name} wird ab jetzt wieder aufgezeichnet."});var E2={areas:{icon:N5,id:"area_id"},devices:{icon:l2,id:"device_id"},entities:{icon:E5,id:"entity_id"}},d1=class extends Z{constructor(){super(...arguments);this.kind="areas";this.text="";this.offset=0;this.overview=new P(this,{load:()=>g(this.hass,"overview",{include_entities:!0,language:this.language})});this.keptOut=new P(this,{load:async()=>this.isAdmin?g(this.hass,"list_forgotten",{}):{forgotten:[]}})}get t(){return Z3(this.language)}async forget({fields:C}){await g(this.hass,"forget",C),F(this,this.t("forgotten")),this.offset=0,await Promise.all([this.overview.reload(),this.keptOut.reload()])}async letIn({digest:C,name:V}){try{await g(this.hass,"let_in",{digest:C}),F(this,this.t("let_in_done",{name:V}))}catch(L){F(this,Q(this.language,k(L)))}await Promise.all([this.overview.reload(),this.keptOut.reload()])}render(){let{t:C}=this,V=this.overview.value,L=this.keptOut.value?.forgotten,M=f(C("forget_everything"),()=>this.erasure={heading:C("everything_heading"),fields:{everything:!0}},{look:"danger"});return o`${O(C("heading"),C("hint"),this.overview.render(({stored:r})=>this.renderStored(r)))}
    ${V?.preferences.length?O(C("preferences"),"",this.renderPreferences(V)):A}
    ${L?.length?O(C("kept_out"),C("kept_out_hint"),this.renderKeptOut(L)):A}
    ${V?.forgettable?O(C("things"),"",this.renderThings(V.forgettable[this.kind])):A}
    ${V&&this.isAdmin?O(C("everything"),C("everything_hint"),o`<div class="tools">${M}</div>`):A}
    ${this.erasure?this.renderErasure(this.erasure):A}`}renderStored(C){let{t:V,formats:L}=this,M=(i,t)=>o`<div>
        <dt class="small secondary">${i}</dt>
        <dd>${t}</dd>
      </div>`;return o`<div class="tools stack">
      <dl>
        ${["events","entities","days","habits"].map(i=>M(V(`stored_${i}`),L.number(Math.round(C[i]))))}
        ${C.database_bytes===null?A:M(V("stored_bytes"),L.bytes(C.database_bytes))}
      </dl>
      <p>
        ${C.keep_days?V("retention",{learn:C.learn_days,keep:C.keep_days}):V("no_retention",{learn:C.learn_days})}
        ${V("never")}
      </p>
      <p>
        ${V("excluding")}
        ${C.excluded_entities?V("excluded",{count:C.excluded_entities}):A}
      </p>
    </div>`}forgetButton(C,V){return this.isAdmin?R(_1,this.t("forget_named",{name:C}),()=>this.erasure=V):A}renderPreferences({preferences:C}){return o`<ul class="divided">
      ${C.map(({id:V,text:L,user:M,at:r})=>{let i={heading:this.t("forget_preference"),about:L,fields:{preference_ids:[V]}};return Y(S(O5),L,[M,this.formats.date(r)],this.forgetButton(L,i))})}
    </ul>`}renderKeptOut(C){return o`<ul class="divided">
      ${C.map(V=>Y(S(E2[V.kind].icon),V.name,[V.entity_id],f(this.t("let_in"),()=>this.letIn(V))))}
    </ul>`}renderThings(C){let{t:V,offset:L}=this,M=this.text.trim().toLowerCase(),r=C.filter(({name:i,entity_id:t=""})=>`${i} ${t}`.toLowerCase().includes(M));return o`<div class="wrap tools">
        ${Object.keys(E2).map(i=>E(V(i),i===this.kind,()=>[this.kind,this.offset]=[i,0]))}
        ${M1(V("search"),i=>[this.text,this.offset]=[i,0])}
      </div>
      <ul class="divided">
        ${r.slice(L,L+X).map(i=>this.renderThing(i))}
      </ul>
      ${r.length?A:D(L1,V("no_match"))}
      ${Z1(this.language,L,r.length,i=>this.offset=i)}`}renderThing(C){let{t:V}=this,{id:L}=E2[this.kind],{name:M,events:r,habits:i}=C,t=[L==="device_id"?this.hass.areas[C.area_id??""]?.name:C.entity_id,V("events",{count:r}),i>0&&V("habits",{count:i}),C.removed&&V("removed")],a={heading:V("forget_heading",{name:M}),about:t.filter(Boolean).join(" · "),fields:{[`${L}s`]:[C[L]],keep_learning:!0}};return Y(this.symbolOf(C),M,t,this.forgetButton(M,a))}symbolOf({entity_id:C,area_id:V}){let L=E2[this.kind].icon;if(C)return D2(this.hass,{entity_id:C},L);let M=this.kind==="areas"&&this.hass.areas[V??""]?.icon;return M?o`<ha-icon .icon=${M}></ha-icon>`:S(L)}renderErasure(C){let{t:V}=this,{fields:L,isUnderstood:M=!1}=C,r=i=>o`<label class="row">
        <input
          type="radio"
          name="future"
          .checked=${L.keep_learning===i}
          @change=${()=>this.erasure={...C,fields:{...L,keep_learning:i}}}
        />
        ${V(i?"keep_learning":"keep_out")}
      </label>`;return o`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${C.heading}
      confirm=${V("forget")}
      ?incomplete=${L.everything&&!M}
      .action=${()=>this.forget(C)}
      @closed=${()=>this.erasure=void 0}
    >
      ${C.about?o`<p>${C.about}</p>`:A}
      ${"keep_learning"in L?[r(!0),r(!1)]:A}
      ${L.everything?B1(V("understood"),M,i=>this.erasure={...C,isUnderstood:i}):A}
      <p class="secondary">${V("for_good")}</p>
    </home-copilot-dialog>`}};d1.styles=[w,c`dl{display:grid;grid-template-columns:repeat(auto-fit,minmax(120px,1fr));gap:8px}dl>div{display:flex;flex-direction:column-reverse;padding:12px;border-radius:10px;background:var(--copilot-tint)}dd{font-size:var(--ha-font-size-2xl, 24px);line-height:1.2}`],p([v()],d1.prototype,"kind",2),p([v()],d1.prototype,"text",2),p([v()],d1.prototype,"offset",2),p([v()],d1.prototype,"erasure",2),d1=p([h("home-copilot-data")],d1);function N2(e,{file:H,page:C,section:V,text:L}){let M=[H,C&&W(e)("page",{page:C}),V];return o`<div>
    <p>${M.filter(Boolean).join(" · ")}</p>
    <blockquote class="small">${L.replace(/\n\s*\n/g,`
`)}</blockquote>
  </div>`}function I2(e,{documents:H}){return H.some(C=>C!==e&&C.file===e.file)?e.opening:void 0}async function c3(e,H,C){let V=new FormData;for(let[a,n]of Object.entries(C))n!==""&&V.append(a,`${n}`);V.append("file",H);let L=()=>Promise.reject(new $("offline","")),M=await e.fetchWithAuth("/api/home_copilot/documents",{method:"POST",body:V}).catch(L);if(!M.headers.get("Content-Type")?.includes("json"))throw new $("failed",`${M.status} ${M.statusText}`);let r=(await M.text().catch(L)).trim().split(`
`).at(-1)??"",{files:i,error:t}=JSON.parse(r);if(t)throw k(t);return i?.[0]??L()}var Q1=class{constructor(H,C){this.host=H;this.send=C;this.submit=async H=>{H.preventDefault();let C=this.latest={contents:this.contents};this.host.redraw();try{C.reply=await this.send()}catch(V){C.problem=k(V)}this.host.redraw()}}get contents(){return this.host.library.documents.map(H=>H.document_id+H.indexed_at).join()}render(H){if(this.latest?.contents!==this.contents)return A;let{reply:C,problem:V}=this.latest;return V?o`<div class="tools">${W1(this.host.language,V)}</div>`:C?H(C):$2(this.host.language)}};var z=I({heading:"Documents",hint:"Manuals, invoices and notes. Questions are answered from them, with the page.",none:"No documents yet",none_hint:"An administrator can add manuals here.",pages:["{count} page","{count} pages"],private:"Private",share:"Share {file} with everyone",unshare:"Make {file} private",now_shared:"{file} is shared with everyone.",now_private:"{file} is now only for its uploader and admins.",remove:"Remove {file}",remove_heading:"Remove {file}?",remove_hint:"Answers no longer come from it. Your own copy of the file is not touched.",remove_confirm:"Remove",drop:"Drop files here",kinds:"PDF, Word, Markdown or text, up to {size} each",choose:"Choose files",add_heading:["Add this document?","Add these {count} documents?"],add_confirm:"Add",device:"About the device",no_device:"No particular device",collection:"Collection",share_tick:"Share with everyone",shared_hint:"Other accounts and voice satellites can quote it.",private_hint:"Only you and admins can see it. Voice satellites do not quote it.",replace_tick:"Replace the document of the same name",sending:"Sending {file}",reading:"Reading {file}",embedding:"Indexing {file}",added:"{file} was added.",updated:"{file} was replaced by this version.",unchanged:"{file} is here already.",too_large:"{file} is larger than {size}.",search_heading:"Search",search:"Search the documents",search_confirm:"Search",not_found:"That is not in the documents.",nearest:"The nearest passages",check_heading:"Checklist",check_hint:"Tests the documents against a list of criteria, and shows the passage for each.",checklist:"Checklist",own_checklist:"Your own (YAML)",own_text:"The checklist as YAML",document:"Document",all_documents:"All documents",check:"Run",met:"Met",not_met:"Not met",undecided:"Cannot tell"},{heading:"Dokumente",hint:"Anleitungen, Rechnungen und Notizen. Fragen werden daraus beantwortet, mit Seitenangabe.",none:"Noch keine Dokumente",none_hint:"Administratoren können hier Anleitungen hinzufügen.",pages:["{count} Seite","{count} Seiten"],private:"Privat",share:"{file} mit allen teilen",unshare:"{file} privat machen",now_shared:"{file} ist mit allen geteilt.",now_private:"{file} sehen jetzt nur noch Administratoren und wer es hochgeladen hat.",remove:"{file} entfernen",remove_heading:"{file} entfernen?",remove_hint:"Antworten kommen dann nicht mehr daraus. Deine eigene Datei bleibt unberührt.",remove_confirm:"Entfernen",drop:"Dateien hier ablegen",kinds:"PDF, Word, Markdown oder Text, je bis zu {size}",choose:"Dateien auswählen",add_heading:["Dieses Dokument hinzufügen?","Diese {count} Dokumente hinzufügen?"],add_confirm:"Hinzufügen",device:"Gehört zum Gerät",no_device:"Kein bestimmtes Gerät",collection:"Sammlung",share_tick:"Mit allen teilen",shared_hint:"Andere Konten und Sprachsatelliten können daraus zitieren.",private_hint:"Nur du und Administratoren sehen es. Sprachsatelliten zitieren nicht daraus.",replace_tick:"Das gleichnamige Dokument ersetzen",sending:"{file} wird gesendet",reading:"{file} wird gelesen",embedding:"{file} wird indexiert",added:"{file} wurde hinzugefügt.",updated:"{file} wurde durch diese Fassung ersetzt.",unchanged:"{file} ist schon vorhanden.",too_large:"{file} ist größer als {size}.",search_heading:"Suche",search:"Dokumente durchsuchen",search_confirm:"Suchen",not_found:"Das steht nicht in den Dokumenten.",nearest:"Die ähnlichsten Stellen",check_heading:"Checkliste",check_hint:"Prüft die Dokumente anhand einer Liste von Kriterien und zeigt zu jedem die Stelle.",checklist:"Checkliste",own_checklist:"Eigene (YAML)",own_text:"Die Checkliste als YAML",document:"Dokument",all_documents:"Alle Dokumente",check:"Prüfen",met:"Erfüllt",not_met:"Nicht erfüllt",undecided:"Nicht feststellbar"});var W2="";function S3(e){return e===null?{word:"undecided",symbol:s2,tone:"quiet"}:e?{word:"met",symbol:h5,tone:"success"}:{word:"not_met",symbol:f5,tone:"error"}}var c1=class extends Z{constructor(){super(...arguments);this.pickedDocument="";this.ownText="";this.check=new Q1(this,()=>g(this.hass,"check_documents",{checklist:this.checklist===W2?this.ownText:this.checklist,document:this.documentId||void 0,language:this.language}))}get checklist(){return this.picked??this.library.checklists[0]?.name??W2}get documentId(){return this.library.documents.find(C=>C.document_id===this.pickedDocument)?.document_id??""}render(){let C=z(this.language),V=this.library.checklists.map(({name:r,title:i})=>[r,i??r]),L=this.library.documents.map(r=>[r.document_id,[r.file,I2(r,this.library)].filter(Boolean).join(" · ")]),M=o`<form class="wrap tools" @submit=${this.check.submit}>
        ${N(C("checklist"),[...V,[W2,C("own_checklist")]],this.checklist,r=>this.picked=r)}
        ${N(C("document"),[["",C("all_documents")],...L],this.documentId,r=>this.pickedDocument=r)}
        ${this.checklist===W2?o`<textarea
                class="field"
                rows="8"
                required
                spellcheck="false"
                aria-label=${C("own_text")}
                placeholder=${C("own_text")}
                .value=${this.ownText}
                @input=${r=>this.ownText=r.target.value}
              ></textarea>`:A}
        <button class="button filled">${C("check")}</button>
      </form>
      ${this.check.render(({title:r,met:i,criteria:t})=>o`<h3 class="hint" role="status">${r}: ${C(S3(i).word)}</h3>
            <div class="divided">${t.map(a=>this.renderCriterion(a))}</div>`)}`;return O(C("check_heading"),C("check_hint"),M)}renderCriterion({title:C,met:V,value:L,reason:M,sources:r}){let{word:i,symbol:t,tone:a}=S3(V);return z1({symbol:S(t),tone:a,title:C,facts:[z(this.language)(i),L].filter(Boolean).join(" · "),body:o`<p>${M}</p>
        ${r.map(n=>N2(this.language,n))}`})}};c1.styles=[w,G1,c`.tools textarea.field{flex-basis:100%;font-family:var(--ha-font-family-code, monospace);resize:vertical}`],p([u({attribute:!1})],c1.prototype,"library",2),p([v()],c1.prototype,"picked",2),p([v()],c1.prototype,"pickedDocument",2),c1=p([h("home-copilot-checklist")],c1);var P1=class extends Z{constructor(){super(...arguments);this.text="";this.search=new Q1(this,()=>g(this.hass,"search_documents",{text:this.text}))}render(){let C=z(this.language),V=o`<form class="wrap tools" @submit=${this.search.submit}>
        ${M1(C("search"),L=>this.text=L.trim())}
        <button class="button filled" ?disabled=${!this.text}>${C("search_confirm")}</button>
      </form>
      ${this.search.render(({results:L,found:M})=>{let r=o`<div class="stack">
          ${L.map(i=>N2(this.language,i))}
        </div>`;return o`<div class="stack tools">
          ${M?r:[U("info",C("not_found")),L.length?T2(C("nearest"),r):A]}
        </div>`})}`;return O(C("search_heading"),"",V)}};P1.styles=w,p([u({attribute:!1})],P1.prototype,"library",2),p([v()],P1.prototype,"text",2),P1=p([h("home-copilot-document-search")],P1);var S0=1e3,h3={device_id:"",collection:"",shared:!1,replace:!1},J=class extends Z{constructor(){super(...arguments);this.chosen=[];this.troubles=[];this.isDraggedOver=!1;this.fields=h3}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.poll)}updated(){clearTimeout(this.poll),(this.sending||this.library.indexing.length)&&(this.poll=setTimeout(()=>this.dispatchEvent(new Event("stale")),S0))}choose(C){this.sending||([this.chosen,this.fields]=[[...C??[]],h3],this.picker.value="")}async sendAll(C){this.troubles=[];for(let V of C)this.sending=V.name,this.troubles=[...this.troubles,...await this.send(V)];this.sending=void 0,this.dispatchEvent(new Event("stale"))}async send(C){let V=z(this.language),{file_bytes:L}=this.library.limits;if(C.size>L)return[["error",V("too_large",{file:C.name,size:this.formats.bytes(L)})]];try{let{status:M,error:r,warnings:i}=await c3(this.hass,C,this.fields);return M==="failed"?[["error",r?.message]]:(F(this,V(M,{file:C.name})),i.map(t=>["warning",t]))}catch(M){return[["error",`${C.name}: ${Q(this.language,k(M))}`]]}}onDrag(C){C.preventDefault(),this.isDraggedOver=C.type==="dragover",C.type==="drop"&&this.choose(C.dataTransfer?.files)}render(){let C=z(this.language),{limits:V,indexing:L}=this.library,M=L.map(({file:r,step:i,done:t,total:a})=>({label:C(i,{file:r}),share:a&&t/a}));return this.sending&&!M.length&&M.push({label:C("sending",{file:this.sending}),share:null}),o`<div class="stack tools">
        <div
          class="drop wrap ${this.isDraggedOver?"over":""}"
          @dragover=${this.onDrag}
          @dragleave=${this.onDrag}
          @drop=${this.onDrag}
        >
          <span class="badge">${S(w5)}</span>
          <div class="grow">
            <p>${C("drop")}</p>
            <p class="small secondary">${C("kinds",{size:this.formats.bytes(V.file_bytes)})}</p>
          </div>
          ${f(C("choose"),()=>this.picker.click(),{look:"filled",disabled:!!this.sending})}
          <input
            type="file"
            hidden
            multiple
            accept=${V.extensions.join(",")}
            @change=${()=>this.choose(this.picker.files)}
          />
        </div>
        ${M.map(({label:r,share:i})=>o`<p class="row"><span class="spinner"></span>${r}</p>
              ${i===null?A:N1(r,i)}`)}
        <div class="stack" role="status" ?hidden=${!this.troubles.length}>
          ${this.troubles.map(r=>U(...r))}
        </div>
      </div>
      ${this.chosen.length?this.renderQuestion():A}`}renderQuestion(){let C=z(this.language),{chosen:V,fields:L,hass:M}=this,r=a=>this.fields={...L,...a},i=this.library.documents.some(({file:a,collection:n})=>n===(L.collection||"default")&&V.some(({name:d})=>d===a)),t=Object.values(M.devices).map(({id:a,name:n,name_by_user:d,area_id:m})=>{let l=[d??n,M.areas[m??""]?.name];return[a,l.filter(Boolean).join(" · ")]}).filter(([,a])=>a).sort(([,a],[,n])=>a.localeCompare(n));return o`<home-copilot-dialog
      .hass=${M}
      heading=${C("add_heading",{count:V.length})}
      confirm=${C("add_confirm")}
      .action=${()=>{this.sendAll(V)}}
      @closed=${()=>this.chosen=[]}
    >
      <p>${V.map(a=>a.name).join(", ")}</p>
      <label class="stack">
        <span class="small secondary">${C("device")}</span>
        ${N(C("device"),[["",C("no_device")],...t],L.device_id,a=>r({device_id:a,shared:L.shared||!!a}))}
      </label>
      <label class="stack">
        <span class="small secondary">${C("collection")}</span>
        <input
          class="field"
          list="collections"
          placeholder="default"
          @input=${a=>r({collection:a.target.value.trim()})}
        />
      </label>
      <datalist id="collections">
        ${this.library.collections.map(({name:a})=>o`<option value=${a}></option>`)}
      </datalist>
      ${B1(C("share_tick"),L.shared,a=>r({shared:a}))}
      <p class="small secondary">${C(L.shared?"shared_hint":"private_hint")}</p>
      ${i?B1(C("replace_tick"),L.replace,a=>r({replace:a})):A}
    </home-copilot-dialog>`}};J.styles=[w,c`.drop{gap:12px;padding:16px;border:1px dashed var(--outline-hover-color, var(--divider-color));border-radius:12px}.drop .grow{flex-basis:180px}.over{border-color:var(--primary-color);background:var(--copilot-tint)}`],p([u({attribute:!1})],J.prototype,"library",2),p([v()],J.prototype,"chosen",2),p([v()],J.prototype,"sending",2),p([v()],J.prototype,"troubles",2),p([v()],J.prototype,"isDraggedOver",2),p([B2("[type=file]")],J.prototype,"picker",2),p([v()],J.prototype,"fields",2),J=p([h("home-copilot-uploader")],J);var K1=class extends Z{constructor(){super(...arguments);this.library=new P(this,{load:()=>g(this.hass,"list_documents",{language:this.language})})}async removeDocument({document_id:C}){await g(this.hass,"remove_document",{document:C}),await this.library.reload()}async toggleSharing({document_id:C,shared:V,file:L}){try{await g(this.hass,"share_document",{document:C,shared:!V}),F(this,z(this.language)(V?"now_private":"now_shared",{file:L}))}catch(M){F(this,Q(this.language,k(M)))}await this.library.reload()}render(){let C=z(this.language),{hass:V}=this,L=this.lastLoaded=this.library.value??this.lastLoaded,M=!this.library.value?.documents.length;return o`${O(C("heading"),C("hint"),this.library.render(r=>this.renderLibrary(r)))}
    ${L?o`<home-copilot-document-search
              ?hidden=${M}
              .hass=${V}
              .library=${L}
            ></home-copilot-document-search>
            <home-copilot-checklist
              ?hidden=${M}
              .hass=${V}
              .library=${L}
            ></home-copilot-checklist>`:A}
    ${this.doomed?this.renderRemoval(this.doomed):A}`}renderLibrary(C){let V=z(this.language),L=o`<ul class="divided">
      ${C.documents.map(M=>this.renderDocument(M,C))}
    </ul>`;return this.isAdmin?o`<home-copilot-uploader
        .hass=${this.hass}
        .library=${C}
        @stale=${()=>this.library.reload()}
      ></home-copilot-uploader
      >${L}`:C.documents.length?L:D(c5,V("none"),V("none_hint"))}renderDocument(C,V){let L=z(this.language),{file:M,pages:r,shared:i}=C,t=[I2(C,V),C.tied_to,!i&&L("private"),V.collections.length>1&&C.collection,r&&L("pages",{count:r}),this.formats.bytes(C.size_bytes),this.formats.date(C.indexed_at)],a=R(_1,L("remove",{file:M}),()=>this.doomed=C),n=R(i?u5:v2,L(i?"unshare":"share",{file:M}),()=>this.toggleSharing(C));return Y(S(C.type==="pdf"?k5:y5),M,t,this.isAdmin?o`${n}${a}`:A)}renderRemoval(C){let V=z(this.language);return o`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${V("remove_heading",{file:C.file})}
      confirm=${V("remove_confirm")}
      .action=${()=>this.removeDocument(C)}
      @closed=${()=>this.doomed=void 0}
    >
      <p class="secondary">${C.opening}</p>
      <p>${V("remove_hint")}</p>
    </home-copilot-dialog>`}};K1.styles=w,p([v()],K1.prototype,"doomed",2),K1=p([h("home-copilot-documents")],K1);var g3=(e,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(e[L],L);return V},T1=s1(class extends e1{constructor(e){if(super(e),e.type!==a1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],M=[],r=0;for(let i of e)L[r]=V?V(i,r):r,M[r]=C(i,r),r++;return{values:M,keys:L}}render(e,H,C){return this.dt(e,H,C).values}update(e,[H,C,V]){let L=A2(e),{values:M,keys:r}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=r,M;let i=this.ut??=[],t=[],a,n,d=0,m=L.length-1,l=0,s=M.length-1;for(;d<=m&&l<=s;)if(L[d]===null)d++;else if(L[m]===null)m--;else if(i[d]===r[l])t[l]=v1(L[d],M[l]),d++,l++;else if(i[m]===r[s])t[s]=v1(L[m],M[s]),m--,s--;else if(i[d]===r[s])t[s]=v1(L[d],M[s]),A1(e,t[s+1],L[d]),d++,s--;else if(i[m]===r[l])t[l]=v1(L[m],M[l]),A1(e,L[d],L[m]),m--,l++;else if(a===void 0&&(a=g3(r,l,s),n=g3(i,d,m)),a.has(i[d]))if(a.has(i[m])){let x=n.get(r[l]),b=x!==void 0?L[x]:null;if(b===null){let B=A1(e,L[d]);v1(B,M[l]),t[l]=B}else t[l]=v1(b,M[l]),A1(e,L[d],b),L[x]=null;l++}else P2(L[m]),m--;else P2(L[d]),d++;for(;l<=s;){let x=A1(e,t[s+1]);v1(x,M[l]),t[l++]=x}for(;d<=m;){let x=L[d++];x!==null&&P2(x)}return this.ut=r,n1(e,t),G}});var h0=3e4;function O3(e){return`config/automation/config/${encodeURIComponent(e)}`}function y3(e,H){let C=H?.startsWith("automation.")&&e.states[H]?.attributes.id;return typeof C=="string"?`/config/automation/edit/${encodeURIComponent(C)}`:void 0}function f3(e,H){return Object.values(e.states).find(C=>C?.entity_id.startsWith("automation.")&&C.attributes.id===H&&!C.attributes.restored)?.entity_id}function k3(e,H){return e.callApi("GET",O3(H)).catch(C=>{if(C.status_code!==404)throw C})}function g0(e,H){return new Promise(C=>{let V=()=>{clearTimeout(M),e.hassListeners.delete(L),C(f3(e.hass,H))},L=()=>{f3(e.hass,H)&&V()},M=setTimeout(V,h0);e.hassListeners.add(L),L()})}async function w3(e,H,C){await e.hass.callApi("POST",O3(H),C);let V=await g0(e,H);if(!V)throw new $("not_included",W(e.language)("not_included"));return V}function b3({trigger:e,conditions:H,action:C}){return[e,...H,C].flatMap(V=>V.entity_id??[])}var f0=["floor","zone","area"];function q1(e){return g(e,"list_zones",{})}function B3({zones:e,areas:H}){return[...e.map(({zone_id:C,name:V,kind:L})=>({key:`zone:${C}`,id:C,name:V,kind:L==="floor"?L:"zone"})),...H.map(({area_id:C,name:V})=>({key:`area:${C}`,id:C,name:V,kind:"area"}))]}function O0(e,{name:H,kind:C}){return`${H} (${W(e)(C)})`}function P3(e,H){let C=V=>H.some(L=>L!==V&&y0(L,V.name));return f0.map(V=>({heading:W(e)(`${V}s`),choices:H.filter(L=>L.kind===V).map(L=>[L.key,C(L)?O0(e,L):L.name])}))}function y0(e,H){return e.name.toLowerCase()===H.toLowerCase()}var S1=class extends Z{constructor(){super(...arguments);this.examples=[]}render(){let{examples:C,lanes:V,period:L,formats:M}=this;if(!C.length)return A;let r=[...C.map(({at:m})=>m),...L?[L.start,L.end]:[]].map(Date.parse),[i,t]=[Math.min(...r),Math.max(...r)],a=({at:m})=>o`<i
        style="left: ${100*(Date.parse(m)-i)/(t-i||1)}%"
        title=${M.dateTime(m)}
      ></i>`,n=(m,l,s)=>o`<p class="label"><span>${m}</span><b>${M.number(s.length)}×</b></p>
        <div class="lane ${l}" aria-hidden="true">${s.map(a)}</div>`,d=(m,l)=>n(m,l===!!V.followedIsBad?"bad":"good",C.filter(s=>!!s.action_at===l));return o`<h4>${V.heading}</h4>
      ${V.alone?[d(V.followed,!0),d(V.alone,!1)]:n(V.followed,"runs",C)}
      <p class="axis"><span>${M.date(i)}</span><span>${M.date(t)}</span></p>`}};S1.styles=[_,c`p{display:flex;justify-content:space-between;font-size:var(--ha-font-size-s, 12px);line-height:16px}b{font-weight:var(--ha-font-weight-medium, 500)}.lane{position:relative;height:24px;margin:2px 0 6px;border-inline:6px solid transparent;border-radius:6px;background:var(--copilot-tint)}i{position:absolute;inset-block:4px;width:3px;margin-left:-1px;border-radius:2px;background:var(--success-color)}.bad i{background:var(--error-color)}.runs i{background:var(--primary-color)}.axis{font-size:11px;line-height:12px;color:var(--secondary-text-color)}`],p([u({attribute:!1})],S1.prototype,"examples",2),p([u({attribute:!1})],S1.prototype,"lanes",2),p([u({attribute:!1})],S1.prototype,"period",2),S1=p([h("home-copilot-timeline")],S1);var k0=[0,1,2,3,4,5,6],w0=[0,6,12,18],T3=.25,j1=class extends Z{constructor(){super(...arguments);this.counts=[]}render(){let C=Math.max(0,...this.counts);if(!C)return A;let{formats:V,common:L}=this,M=this.counts.indexOf(C),r=L("week_hours_peak",{day:V.weekday(Math.floor(M/24),"long"),time:V.hour(M%24)}),i=(t,a,n)=>a?o`<i
            class="seen"
            style="opacity: ${T3+(1-T3)*a/C}"
            title="${t} ${V.hour(n)}: ${a}×"
          ></i>`:o`<i></i>`;return o`<h4>${L("week_hours")}</h4>
      <div class="week" role="img" aria-label=${r}>
        ${k0.map(t=>{let a=V.weekday(t),n=this.counts.slice(t*24,(t+1)*24);return o`<span>${a}</span>${n.map((d,m)=>i(a,d,m))}`})}
        <span></span>${w0.map(t=>o`<span class="hour">${V.hour(t)}</span>`)}
      </div>`}};j1.styles=[_,c`.week{display:grid;grid-template-columns:auto repeat(24,1fr);gap:2px;font-size:11px;line-height:12px;color:var(--secondary-text-color)}span{padding-inline-end:4px}.hour{grid-column:span 6;padding-top:2px;white-space:nowrap}i{border-radius:2px;background:var(--copilot-tint)}.seen{background:var(--primary-color)}`],p([u({attribute:!1})],j1.prototype,"counts",2),j1=p([h("home-copilot-week-hours")],j1);var n2=I({heading:"Habits",hint:"What your household does again and again, the most reliable first, and then what its automations do.",search:"Search habits",place:"Zone or area",everywhere:"Whole home",all:"All",active:"By hand",automated:"Automated",unconfirmed:"Unconfirmed",faded:"Faded",kind:"Kind of habit",every_kind:"Every kind",sequence:"After a change",routine:"At a time",threshold:"After a reading or run",adjustment:"Sets a level",work_of:"Done by an automation",edit:"Open in editor",learn:"Learn now",learning:"Learning",none:"No habits yet",none_hint:"They appear here once something has happened often enough to be more than chance.",no_match:"No habit matches",tally:"{hits} of {chances} times ({share})",last_seen:"last on {date}",examples:"The latest chances",happened:"It happened",missed:"It did not"},{heading:"Gewohnheiten",hint:"Was in deinem Haushalt immer wieder geschieht, das Verlässlichste zuerst, und danach, was Automationen tun.",search:"Gewohnheiten durchsuchen",place:"Zone oder Bereich",everywhere:"Ganzes Zuhause",all:"Alle",active:"Von Hand",automated:"Automatisiert",unconfirmed:"Unbestätigt",faded:"Verblasst",kind:"Art der Gewohnheit",every_kind:"Jede Art",sequence:"Nach einer Änderung",routine:"Zu einer Zeit",threshold:"Nach Messwert oder Lauf",adjustment:"Stellt einen Wert ein",work_of:"Von einer Automation erledigt",edit:"Im Editor öffnen",learn:"Jetzt lernen",learning:"Lernt",none:"Noch keine Gewohnheiten",none_hint:"Sie erscheinen hier, sobald etwas zu oft geschehen ist, um Zufall zu sein.",no_match:"Keine Gewohnheit passt",tally:"{hits} von {chances} Mal ({share})",last_seen:"zuletzt am {date}",examples:"Die letzten Gelegenheiten",happened:"Es geschah",missed:"Es geschah nicht"});var R3={active:void 0,automated:"success",unconfirmed:"quiet",faded:"quiet"},n5={sequence:$5,routine:g5,threshold:b5,adjustment:I5},b0=250,p1=class extends Z{constructor(){super(...arguments);this.filter={};this.isLearning=!1;this.listing=new P(this,{load:()=>this.load(),inputs:()=>this.filter});this.places=[]}async load(){let{filter:C}=this,{place:V,offset:L=0,...M}=C;this.places=B3(await q1(this.hass));let r=this.places.find(({key:t})=>t===V?.key),i=await g(this.hass,"list_habits",{...M,...r&&{[r.kind==="area"?"area_id":"zone_id"]:r.id},...this.locale,offset:L,limit:X});return C!==this.filter||(V&&!r?(this.narrowTo({place:void 0}),this.gone=V.name):L&&L>=i.total&&this.narrowTo({})),i}narrowTo(C){this.filter={...this.filter,offset:0,...C},this.gone=void 0}search(C){clearTimeout(this.typing),this.typing=setTimeout(()=>this.narrowTo({text:C.trim()||void 0}),b0)}async learn(){this.isLearning=!0;let C=await g(this.hass,"learn",{}).then(({summary:V})=>V,V=>Q(this.language,k(V)));this.isLearning=!1,F(this,C)}render(){let C=n2(this.language),{places:V,gone:L}=this,M=[["",C("everywhere")],...P3(this.language,V)],r=a=>this.narrowTo({place:V.find(n=>n.key===a)}),i=f(C(this.isLearning?"learning":"learn"),()=>this.learn(),{disabled:this.isLearning}),t=o`<div class="wrap tools">
        ${M1(C("search"),a=>this.search(a))}
        ${N(C("place"),M,this.filter.place?.key??"",r)}
      </div>
      ${this.renderKinds()}
      ${L?o`<div class="hint">${U("info",this.common("place_gone",{name:L}))}</div>`:A}
      ${this.listing.render(a=>this.renderListing(a))}`;return O(C("heading"),C("hint"),t,this.isAdmin?i:A)}renderKinds(){let C=n2(this.language),{kind:V,text:L,place:M}=this.filter,r=!V&&!L&&!M&&!Object.values(this.listing.value?.counts??{}).some(Boolean);return o`<div class="wrap hint kinds" role="group" aria-label=${C("kind")} ?hidden=${r}>
      ${E(C("every_kind"),!V,()=>this.narrowTo({kind:void 0}))}
      ${Object.keys(n5).map(i=>E(C(i),i===V,()=>this.narrowTo({kind:i}),n5[i]))}
    </div>`}renderListing({habits:C,total:V,counts:L}){let M=n2(this.language),{status:r,kind:i,text:t,place:a,offset:n=0}=this.filter,d=Object.keys(R3).filter(m=>L[m]||m===r);return d.length?o`<div class="wrap hint">
        ${E(M("all"),!r,()=>this.narrowTo({status:void 0}))}
        ${d.map(m=>E(`${M(m)} (${L[m]})`,m===r,()=>this.narrowTo({status:m})))}
      </div>
      <div class="divided">
        ${T1(C,({id:m})=>m,m=>this.renderHabit(m))}
      </div>
      ${V?A:D(L1,M("no_match"))}
      ${Z1(this.language,n,V,m=>{this.narrowTo({offset:m}),this.scrollIntoView()})}`:i||t||a?D(L1,M("no_match")):D(_5,M("none"),M("none_hint"))}renderHabit(C){let V=n2(this.language),{hass:L,formats:M}=this,{action:r,evidence:i,kind:t,status:a,automation_entity_id:n}=C,{hits:d,chances:m,last_seen:l}=i,s=[n&&V("work_of"),a!==(n?"automated":"active")&&V(a),V(t),C.area,m>0&&V("tally",{hits:d,chances:m,share:M.percent(d/m)}),l&&V("last_seen",{date:M.date(l)})],x=this.isAdmin&&y3(L,n);return z1({symbol:n?S("mdi:robot-outline"):D2(L,r,n5[t]),tone:R3[a],title:C.rule,facts:s.filter(Boolean).join(" · "),body:o`<div class="evidence">
          <home-copilot-week-hours .hass=${L} .counts=${i.week_hours}></home-copilot-week-hours>
          <home-copilot-timeline
            .hass=${L}
            .examples=${i.examples}
            .lanes=${{heading:V("examples"),followed:V("happened"),alone:V("missed")}}
          ></home-copilot-timeline>
        </div>
        <div class="wrap">
          ${u3(L,[...b3(C),n])}${x?p3(V("edit"),x):A}
        </div>`})}};p1.styles=[w,G1,c`@container (max-width: 480px){.kinds{font-size:var(--ha-font-size-s, 12px)}.kinds .icon{display:none}}`],p([v()],p1.prototype,"filter",2),p([v()],p1.prototype,"isLearning",2),p([v()],p1.prototype,"gone",2),p([v()],p1.prototype,"places",2),p1=p([h("home-copilot-habits")],p1);var Y1=class extends Z{constructor(){super(...arguments);this.open=!1;this.overview=new P(this,{load:()=>g(this.hass,"overview",this.locale),inputs:()=>V1.condition?.backfill_percent})}render(){let C=this.overview.value?.learning;if(!C||C.state==="ready")return A;let V=U1(this.language),{days_observed:L,days_needed:M,missing:r,watching:i}=C,t=V1.condition?.backfill_percent,a=Math.round(L+M),[n,d]=typeof t=="number"?[V("backfill",{share:this.formats.percent(t/100)}),t/100]:[M>0&&V("days",{seen:Math.round(L),wanted:a}),L/a],m=l=>o`<ul>
        ${l.map(s=>o`<li>${s}</li>`)}
      </ul>`;return o`<ha-card>
      ${z1({symbol:S(D5),title:V(C.state),facts:n?o`${n}${N1(n,d)}`:r[0]?.message,open:this.open,body:o`${C.seen.length?o`<p>${C.seen.join(" ")}</p>`:A}
        ${r.length?o`<div>
                <h4>${V("missing")}</h4>
                ${m(r.map(({message:l})=>l))}
              </div>`:A}
        ${i.length?T2(V("watching",{count:i.length}),m(i.map(l=>l.description))):A}`})}
    </ha-card>`}};Y1.styles=[_,G1,c`ha-card{margin-bottom:16px;overflow:hidden}.meter{margin-top:6px}ul{padding-inline-start:18px;list-style:disc}`],p([u({type:Boolean})],Y1.prototype,"open",2),Y1=p([h("home-copilot-learning")],Y1);var T=I({heading:"Replay an automation",hint:"See what it would have done on your past days, and what an edit changes. No device is switched.",automation:"Automation",paste:"A new one: paste its YAML",period:"Period",days:"Last {count} days",yaml:"YAML",yaml_hint:"Pick an automation above, or paste one here.",replay:"Replay",replaying:"Replaying",waiting:"Waiting for another replay",not_yet:"Replay your edit to see it on the timeline.",revert:"Discard edits",save:"Save",overwrite:"Save “{name}”?",overwrite_hint:"Your edit replaces the automation in Home Assistant, and takes effect at once.",create:"Save as a new automation?",create_hint:"It is added to Home Assistant, and takes effect at once.",saved_toast:"The automation was saved.",elsewhere:"This automation is not in automations.yaml. Copy the YAML into the file that holds it.",changed_meanwhile:"The automation has changed since you opened it. Copy your edit, and open it again.",timeline:"Timeline",runs:"Runs",recorded:"What really happened",saved:"As saved",edited:"With your edit",pasted:"Replayed",run_count:["1 run","{count} runs"],skip_count:"{count} skipped",hand_count:"{count}× by hand",active:"Active",legend_skipped:"Skipped",legend_by_hand:"Changed by hand",legend_unknown:"Unavailable or unknown",zoom_hint:"Select a spot to zoom in.",last_day:"Last 24 hours",earlier:"Earlier",later:"Later",from:"From {moment}",whole_period:"Whole period",cut:"Only the latest runs are shown. Choose fewer days to see them all.",triggers:"Each trigger",trigger_time:"By the clock",trigger_sun:"By the sun",no_triggers:"It was not triggered in this time.",stopped_by:"Stopped by a condition: {condition}",was:"{name} was {value}",condition:"Stopped by a condition",condition_time:"the time or the day",condition_sun:"the sun’s position",condition_template:"a template",already_running:"Skipped: it was already running",no_action:"No action",stopped:"Stopped early",error:"Ended in an error",restarted:"Started over",running:"Still running",not_replayed:"The rest could not be replayed",after:"after {length}, {action}",more_actions:"{count} more",lacks:"Not everything could be replayed:",more_times:["and once more","and {count} more times"],lack_no_record:"Nothing was recorded",lack_no_history:"There is no history of {entity}",lack_attribute:"The attribute “{name}” of {entity} was not recorded",lack_unknown_entity:"Home Assistant has no entity {entity}",lack_switched_off:"The automation was switched off",lack_events:"Events of the type “{name}” were not recorded",lack_trigger:"What sets off a “{name}” trigger is not recorded",lack_condition:"What a “{name}” condition looks at is not recorded",lack_response:"What {name} would have replied or done is not known",lack_random:"It chooses at random, so this is one of several outcomes",lack_limit:"The replay reached a limit. Try fewer days"},{heading:"Automation nachspielen",hint:"Sieh, was sie an den vergangenen Tagen getan hätte und was eine Änderung bewirkt. Kein Gerät wird geschaltet.",automation:"Automation",paste:"Eine neue: YAML einfügen",period:"Zeitraum",days:"Letzte {count} Tage",yaml:"YAML",yaml_hint:"Wähle oben eine Automation oder füge hier eine ein.",replay:"Nachspielen",replaying:"Wird nachgespielt",waiting:"Eine andere Automation wird gerade nachgespielt",not_yet:"Spiele deine Änderung nach, um sie im Verlauf zu sehen.",revert:"Änderungen verwerfen",save:"Speichern",overwrite:"„{name}“ speichern?",overwrite_hint:"Deine Änderung ersetzt die Automation in Home Assistant und gilt sofort.",create:"Als neue Automation speichern?",create_hint:"Sie wird in Home Assistant angelegt und gilt sofort.",saved_toast:"Die Automation wurde gespeichert.",elsewhere:"Diese Automation steht nicht in automations.yaml. Kopiere das YAML in ihre Datei.",changed_meanwhile:"Die Automation wurde inzwischen geändert. Kopiere deinen Text und öffne sie neu.",timeline:"Verlauf",runs:"Läufe",recorded:"Was wirklich geschah",saved:"Wie gespeichert",edited:"Mit deiner Änderung",pasted:"Nachgespielt",run_count:["1 Lauf","{count} Läufe"],skip_count:"{count} übersprungen",hand_count:"{count}× von Hand",active:"Aktiv",legend_skipped:"Übersprungen",legend_by_hand:"Von Hand geändert",legend_unknown:"Nicht verfügbar oder unbekannt",zoom_hint:"Wähle eine Stelle, um sie zu vergrößern.",last_day:"Letzte 24 Stunden",earlier:"Früher",later:"Später",from:"Ab {moment}",whole_period:"Ganzer Zeitraum",cut:"Nur die letzten Läufe sind zu sehen. Wähle weniger Tage, um alle zu sehen.",triggers:"Jeder Auslöser",trigger_time:"Nach der Uhr",trigger_sun:"Nach der Sonne",no_triggers:"Sie wurde in dieser Zeit nicht ausgelöst.",stopped_by:"Von einer Bedingung gestoppt: {condition}",was:"{name} war {value}",condition:"Von einer Bedingung gestoppt",condition_time:"Uhrzeit oder Tag",condition_sun:"Sonnenstand",condition_template:"ein Template",already_running:"Übersprungen: Sie lief schon",no_action:"Keine Aktion",stopped:"Vorzeitig beendet",error:"Mit einem Fehler beendet",restarted:"Neu gestartet",running:"Läuft noch",not_replayed:"Der Rest ließ sich nicht nachspielen",after:"nach {length} {action}",more_actions:"{count} weitere",lacks:"Nicht alles ließ sich nachspielen:",more_times:["und noch einmal","und weitere {count} Mal"],lack_no_record:"Es wurde nichts aufgezeichnet",lack_no_history:"Von {entity} gibt es keinen Verlauf",lack_attribute:"Das Attribut „{name}“ von {entity} wurde nicht aufgezeichnet",lack_unknown_entity:"Home Assistant hat keine Entität {entity}",lack_switched_off:"Die Automation war ausgeschaltet",lack_events:"Ereignisse vom Typ „{name}“ wurden nicht aufgezeichnet",lack_trigger:"Was einen Auslöser der Art „{name}“ auslöst, wird nicht aufgezeichnet",lack_condition:"Was eine Bedingung der Art „{name}“ prüft, wird nicht aufgezeichnet",lack_response:"Was {name} geantwortet oder getan hätte, ist nicht bekannt",lack_random:"Sie wählt zufällig, daher ist das nur ein möglicher Ausgang",lack_limit:"Das Nachspielen ist an eine Grenze gestoßen. Versuche es mit weniger Tagen"});var B0=[864e5,108e5],P0=["off","closed","locked","idle","docked","paused","standby","disarmed"];function d5(e){return e!==null&&e!=="unavailable"&&e!=="unknown"}function z2({start:e,end:H}){return[Date.parse(e),Date.parse(H)]}function X1([e,H],C){return Date.parse(C)>=e&&Date.parse(C)<=H}function p5(e,H,C){let V=B0.find(L=>L<e[1]-e[0]);return V?F3([H-V/2,H+V/2],C):void 0}function m5([e,H],C,V){return F3([e+C*(H-e),H+C*(H-e)],V)}function F3([e,H],C){let V=Math.max(C[0],Math.min(Math.round(e/36e5)*36e5,C[1]-(H-e)));return[V,V+H-e]}function $3(e,[H,C]){return e.flatMap(({at:V,state:L},M)=>{let r=e[M+1],i=[Math.max(H,Date.parse(V)),Math.min(C,r?Date.parse(r.at):C)],t=d5(L)?P0.includes(L)?"resting":"active":"unknown";return i[0]<i[1]?[{span:i,state:L,kind:t}]:[]})}var _3=1e3,R0=[0,1/3,2/3,1],R1=class extends Z{get whole(){return z2(this.sides[0][1])}show(H){H&&this.dispatchEvent(new CustomEvent("view",{detail:H}))}zoomTo(H){let[C,V]=this.view,{left:L,width:M}=H.currentTarget.getBoundingClientRect();this.show(p5(this.view,C+(H.clientX-L)/M*(V-C),this.whole))}x(H){let[C,V]=this.view;return _3*(new Date(H).getTime()-C)/(V-C)}render(){let H=T(this.language),{sides:C,view:V,formats:L}=this,M=new Map(C.flatMap(([,{devices:t}])=>t.map(a=>[a.entity_id,a]))),r=C[0][1].recorded_runs.filter(t=>X1(V,t)),i=V[1]-V[0]<=864e5;return o`${this.renderTools()}
      <section>
        <h3>${H("runs")}</h3>
        ${C[0][0]==="saved"?this.lane("recorded",H("run_count",{count:r.length}),this.ticks(r)):A}
        ${C.map(t=>this.renderRuns(t))}
      </section>
      ${[...M.values()].map(({entity_id:t,name:a,recorded:n})=>o`<section>
            <h3>${a}</h3>
            ${this.renderStates("recorded",t,n)}
            ${C.map(([d,m])=>{let l=m.devices.find(s=>s.entity_id===t);return l?this.renderStates(d,t,l.replayed):A})}
          </section>`)}
      <p class="axis secondary">
        ${R0.map(t=>V[0]+t*(V[1]-V[0])).map(t=>o`<span>${i?L.time(t):L.date(t)}</span>`)}
      </p>
      <p class="wrap small secondary">
        <span><i class="skipped"></i>${H("legend_skipped")}</span>
        <span><i class="by-hand"></i>${H("legend_by_hand")}</span>
        <span><i class="unknown"></i>${H("legend_unknown")}</span>
      </p>`}renderTools(){let H=T(this.language),{view:C,whole:V,formats:L}=this;if(C[1]-C[0]>=V[1]-V[0]){let M=p5(C,C[1],V);return o`<div class="row">
        <p class="grow secondary">${H("zoom_hint")}</p>
        ${M?f(H("last_day"),()=>this.show(M)):A}
      </div>`}return o`<div class="wrap">
      ${R(m2,H("earlier"),()=>this.show(m5(C,-1,V)),C[0]<=V[0])}
      ${R($1,H("later"),()=>this.show(m5(C,1,V)),C[1]>=V[1])}
      <p class="grow" role="status">${H("from",{moment:L.dateTime(C[0])})}</p>
      ${f(H("whole_period"),()=>this.show(V))}
    </div>`}renderRuns([H,C]){let V=T(this.language),L=t=>t.map(({at:a})=>a).filter(a=>X1(this.view,a)),[M,r]=[L(C.runs),L(C.skipped)],i=[V("run_count",{count:M.length}),V("skip_count",{count:r.length})];return this.lane(H,i.slice(0,r.length?2:1).join(" · "),[this.ticks(r,"skipped"),this.ticks(M)])}renderStates(H,C,V){let L=T(this.language),{hass:M,view:r,formats:i}=this,t=$3(V,r),a=t.filter(({kind:B})=>B==="active"),n=a.reduce((B,{span:C1})=>B+C1[1]-C1[0],0)/1e3,d=V.slice(1).filter(({at:B,by:C1},X3)=>(C1==="person"||C1==="unknown")&&X1(r,B)&&F0(V,X3)).map(({at:B})=>B),m=[...new Set(a.map(({state:B})=>B??""))],l=M.states[C],s=m.length===1&&l?M.formatEntityState(l,m[0]):L("active"),x=[n&&`${s}: ${i.duration(n)}`,d.length&&L("hand_count",{count:d.length})],b=B=>t.filter(C1=>C1.kind===B).map(({span:C1})=>`M${String(this.x(C1[0]))} 5H${String(this.x(C1[1]))}V19H${String(this.x(C1[0]))}z`).join("");return this.lane(H,x.filter(Boolean).join(" · "),[E1`<path class="unknown" d=${b("unknown")}></path><path class="bars" d=${b("active")}></path>`,this.ticks(d,"by-hand")])}ticks(H,C=""){let V=C==="by-hand"?"0v7":C==="skipped"?"9v6":"4v16";return E1`<path class="ticks ${C}" d=${H.map(L=>`M${String(this.x(L))} ${V}`).join("")}></path>`}lane(H,C,V){let L=T(this.language);return o`<div class="lane ${H}">
      <p class="small"><span>${L(H)}</span><span>${C}</span></p>
      <svg viewBox="0 0 ${_3} 24" preserveAspectRatio="none" aria-hidden="true" @click=${this.zoomTo}>
        ${V}
      </svg>
    </div>`}};R1.styles=[_,c`:host{display:grid;grid-template-columns:minmax(0,1fr);gap:12px;--by-hand: var(--warning-color)}h3{font-size:inherit}.lane{margin-top:4px;--mark: var(--primary-color)}.recorded{--mark: var(--secondary-text-color)}.edited{--mark: var(--success-color)}.lane p,.axis{display:flex;justify-content:space-between;gap:8px}.axis{margin-top:-8px;font-size:11px}.lane svg{display:block;width:100%;height:24px;border-radius:4px;background:var(--copilot-tint);cursor:zoom-in}path{fill:var(--mark);stroke:var(--mark);stroke-width:.5;vector-effect:non-scaling-stroke}.ticks{stroke-width:2}.skipped{--mark: var(--disabled-text-color)}.by-hand{--mark: var(--by-hand)}.unknown{--mark: color-mix(in srgb, var(--error-color) 25%, transparent)}.wrap.small{column-gap:16px}i{display:inline-block;width:8px;height:8px;margin-inline-end:6px;background:var(--mark)}`],p([u({attribute:!1})],R1.prototype,"sides",2),p([u({attribute:!1})],R1.prototype,"view",2),R1=p([h("home-copilot-replay-chart")],R1);function F0(e,H){return e.slice(H,H+2).every(({state:C})=>d5(C))}var l5=4,D3=80,$0={error:V2,not_replayed:B5};function E3(e,H){let C=T(x1(e.language)),V=`${new u1(e).dateTime(H.at)} · ${_0(e,H.trigger)}`,L=H.condition&&C("stopped_by",{condition:D0(e,H.condition)});if("reason"in H)return Y(S(S5),V,[L??C(H.reason)]);let{actions:M,outcome:r,error:i}=H;return Y(S($0[r]??x2),V,[...M.slice(0,l5).map(t=>E0(e,t,H.at)),M.length>l5&&C("more_actions",{count:M.length-l5}),i??L??(r==="finished"?!M.length&&C("no_action"):C(r))])}function N3(e,H){let C=T(x1(e.language)),V=new u1(e),L=new Map;for(let{reason:M,entity_id:r,name:i,start:t,end:a}of H){let n=C(`lack_${M}`,{entity:H1(e,r??""),name:i??""});L.set(n,[...L.get(n)??[],`${V.dateTime(t)} – ${V.dateTime(a)}`])}return[...L].map(([M,[r="",...i]])=>{let t=i.length?`, ${C("more_times",{count:i.length})}`:"";return`${M} (${r}${t})`})}function _0(e,{entity_id:H,description:C,platform:V}){let L=T(x1(e.language));return V==="time"||V==="time_pattern"?L("trigger_time"):V==="sun"?L("trigger_sun"):H?H1(e,H):C??V??""}function D0(e,{kind:H,alias:C,entity_id:V,attribute:L,value:M}){let r=T(x1(e.language));if(!V||M===null)return C??(H==="time"||H==="sun"||H==="template"?r(`condition_${H}`):V?H1(e,V):H);let[i,t]=[e.states[V],I3(M)];return r("was",{name:H1(e,V)+(L?` (${L})`:""),value:i&&!L?e.formatEntityState(i,t):t})}function E0(e,{at:H,action:C,entity_ids:V,data:L},M){let r=T(x1(e.language)),[i="",t=""]=C.split("."),a=e.localize(`component.${i}.services.${t}.name`)||C,n=V.map(x=>H1(e,x)).join(", "),d=Object.entries(L).map(([x,b])=>`${x}: ${I3(b)}`).join(", "),m=d.length>D3?`${d.slice(0,D3)}…`:d,l=[n?`${a}: ${n}`:a,m&&`(${m})`].filter(Boolean).join(" "),s=Math.round((Date.parse(H)-Date.parse(M))/1e3);return s?r("after",{length:new u1(e).duration(s),action:l}):l}function I3(e){return typeof e=="string"?e:JSON.stringify(e)}var r1=class extends Z{constructor(){super(...arguments);this.listsSaved=!1;this.offset=0}willUpdate(C){(C.has("saved")||C.has("edited")&&!this.saved)&&(this.view=void 0),C.has("edited")&&(this.listsSaved=!1),["saved","edited","view","listsSaved"].some(V=>C.has(V))&&(this.offset=0)}render(){let C=T(this.language),{saved:V,edited:L,hass:M}=this,r=[V&&["saved",V],L&&[V?"edited":"pasted",L]],[i,...t]=r.filter(x=>x!==void 0);if(!i)return A;let a=(this.listsSaved?void 0:t[0])??i,n=this.view??z2(i[1]),d=N3(M,(L??i[1]).not_replayed),m=[i,...t].some(([,{totals:x,runs:b,skipped:B}])=>x.runs>b.length||x.skipped>B.length),l=o`<div class="stack padded">
      ${d.length?U("warning",o`<p>${C("lacks")}</p>
                <ul class="small">
                  ${d.map(x=>o`<li>${x}</li>`)}
                </ul>`):A}
      ${m?U("info",C("cut")):A}
      <home-copilot-replay-chart
        .hass=${M}
        .sides=${[i,...t]}
        .view=${n}
        @view=${x=>this.view=x.detail}
      ></home-copilot-replay-chart>
    </div>`,s=[i,...t].map(x=>E(C(x[0]),x===a,()=>this.listsSaved=x===i));return o`${O(C("timeline"),void 0,l)}
    ${O(C("triggers"),void 0,this.renderTriggers(a[1],n),t.length?o`<div class="row">${s}</div>`:A)}`}renderTriggers({runs:C,skipped:V},L){let M=[...C,...V].filter(({at:r})=>X1(L,r)).sort((r,i)=>Date.parse(i.at)-Date.parse(r.at));return M.length?o`<ul class="divided">
        ${M.slice(this.offset,this.offset+X).map(r=>E3(this.hass,r))}
      </ul>
      ${Z1(this.language,this.offset,M.length,r=>this.offset=r)}`:o`<p class="padded secondary">${T(this.language)("no_triggers")}</p>`}};r1.styles=w,p([u({attribute:!1})],r1.prototype,"saved",2),p([u({attribute:!1})],r1.prototype,"edited",2),p([v()],r1.prototype,"view",2),p([v()],r1.prototype,"listsSaved",2),p([v()],r1.prototype,"offset",2),r1=p([h("home-copilot-replay-outcome")],r1);var G2=class{constructor(H){this.host=H;H.addController(this),H.hassListeners.add(()=>{this.stop&&!H.hass.connected&&this.cancel(new $("offline",""))})}hostDisconnected(){this.cancel()}clear(){this.cancel(),this.saved=this.edited=this.editedYaml=void 0}cancel(H){this.stop?.(),[this.stop,this.progress,this.problem]=[void 0,void 0,H],this.host.redraw()}async run(H,C,V){if(this.cancel(),this.edited=this.editedYaml=void 0,H&&!this.saved){let L=await this.replay({entity_id:H,days:V});if(!L)return;this.saved=L}if(C!==void 0){let L=this.saved?{start:this.saved.start,end:this.saved.end}:{days:V},M=await this.replay({entity_id:H,config:C,...L});if(!M)return;[this.edited,this.editedYaml]=[M,C]}this.cancel()}replay(H){return new Promise(C=>{let V=F2(this.host.hass,"replay",H,M=>{this.stop===L&&(M.type==="error"?this.cancel(new $(M.code,M.message)):M.type==="result"?C(M.result):this.progress=M.type==="waiting"?"waiting":M.percent/100,this.host.redraw())}),L=()=>{C(void 0),V.then(M=>M(),()=>{})};V.catch(M=>this.stop===L&&this.cancel(k(M))),this.stop?.(),[this.stop,this.progress]=[L,0],this.host.redraw()})}};var N0=[7,28,90],s5="",q=class extends Z{constructor(){super(...arguments);this.wanted="";this.change="";this.entityId=s5;this.yaml="";this.days=28;this.isSaving=!1;this.replays=new G2(this)}get isEdited(){return this.yaml.trim()!==(this.original?.yaml.trim()??"")}firstUpdated(){this.hass.loadBackendTranslation("services")}updated(C){(C.has("wanted")||C.has("change"))&&this.wanted&&this.isAdmin&&this.open(this.wanted,this.change)}async open(C,V=""){if(this.replays.clear(),[this.entityId,this.original,this.yaml,this.problem]=[C,void 0,"",void 0],C!==s5)try{let L=await g(this.hass,"automation_yaml",{entity_id:C});if(this.entityId!==C)return;if([this.original,this.yaml]=[L,L.yaml],V){let M={entity_id:C,change:JSON.parse(V)},{yaml:r}=await g(this.hass,"automation_yaml",M);if(this.entityId!==C)return;this.yaml=r}await this.replay()}catch(L){this.problem=k(L)}}replay(){return this.problem=void 0,this.replays.run(this.entityId||void 0,this.isEdited?this.yaml:void 0,this.days)}setDays(C){this.days=C,this.replays.clear(),this.yaml.trim()&&this.replay()}async save(){let C=T(this.language),{hass:V,original:L,entityId:M}=this,{config:r}=await g(V,"read_automation",{yaml:this.yaml}),i=L?L.id:String(Date.now());if(i===null||L&&!await k3(V,i))throw new $("elsewhere",C("elsewhere"));if(L&&(await g(V,"automation_yaml",{entity_id:M})).yaml!==L.yaml)throw new $("changed",C("changed_meanwhile"));let t=await w3(this,i,{...r,id:i});F(this,C("saved_toast")),await this.whenReloaded(t,L?.yaml),this.open(t)}async whenReloaded(C,V){for(let L=0;L<20;L++){let M=await g(this.hass,"automation_yaml",{entity_id:C}).catch(()=>{});if(M&&M.yaml!==V)return;await new Promise(r=>setTimeout(r,250))}}render(){let C=T(this.language),{hass:V,replays:L}=this;if(!this.isAdmin)return _2(this.language,new $("unauthorized",""));let M=Object.keys(V.states).filter(t=>t.startsWith("automation.")&&!V.states[t]?.attributes.restored).map(t=>[t,H1(V,t)]).sort((t,a)=>t[1].localeCompare(a[1],V.language)),r=N0.map(t=>[String(t),C("days",{count:t})]),i=o`<div class="wrap tools">
        ${N(C("automation"),[[s5,C("paste")],...M],this.entityId,t=>{this.open(t)})}
        ${N(C("period"),r,String(this.days),t=>this.setDays(Number(t)))}
      </div>
      <div class="stack editor">
        <textarea
          class="field"
          aria-label=${C("yaml")}
          placeholder=${C("yaml_hint")}
          rows="12"
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          .value=${this.yaml}
          @input=${t=>this.yaml=t.target.value}
        ></textarea>
        ${W1(this.language,this.problem??L.problem)}
        ${L.progress===void 0?this.renderButtons():this.renderProgress(L.progress)}
      </div>`;return o`${O(C("heading"),C("hint"),i)}
      <home-copilot-replay-outcome
        .hass=${V}
        .saved=${L.saved}
        .edited=${L.edited}
      ></home-copilot-replay-outcome>
      ${this.isSaving?this.renderSaving():A}`}renderButtons(){let C=T(this.language),{replays:V,original:L,isEdited:M}=this,r=M&&V.editedYaml===this.yaml;return o`<div class="wrap">
      ${f(C("replay"),()=>this.replay(),{look:r?"filled":"accent",icon:x2,disabled:!this.yaml.trim()})}
      ${f(C("save"),()=>this.isSaving=!0,{look:r?"accent":"plain",disabled:!r})}
      ${L&&M?f(C("revert"),()=>this.open(this.entityId)):A}
      ${M&&!r&&!V.problem?o`<span class="small secondary">${C("not_yet")}</span>`:A}
    </div>`}renderProgress(C){let L=T(this.language)(C==="waiting"?"waiting":"replaying");return o`<div class="row">
      <span class="secondary" role="status">${L}</span>
      <div class="grow">${N1(L,C==="waiting"?0:C)}</div>
      ${f(this.common("cancel"),()=>this.replays.cancel())}
    </div>`}renderSaving(){let C=T(this.language),V=H1(this.hass,this.entityId);return o`<home-copilot-dialog
      .hass=${this.hass}
      heading=${this.original?C("overwrite",{name:V}):C("create")}
      confirm=${C("save")}
      .action=${()=>this.save()}
      @closed=${()=>this.isSaving=!1}
    >
      <p>${C(this.original?"overwrite_hint":"create_hint")}</p>
    </home-copilot-dialog>`}};q.styles=[w,c`.tools select:first-child{flex-grow:4}.editor{padding:0 16px 16px}textarea.field{font-family:var(--ha-font-family-code, monospace);font-size:13px;resize:vertical}`],p([u()],q.prototype,"wanted",2),p([u()],q.prototype,"change",2),p([v()],q.prototype,"entityId",2),p([v()],q.prototype,"original",2),p([v()],q.prototype,"yaml",2),p([v()],q.prototype,"days",2),p([v()],q.prototype,"problem",2),p([v()],q.prototype,"isSaving",2),q=p([h("home-copilot-replay")],q);var W3=s1(class extends e1{constructor(){super(...arguments),this.key=A}render(e,H){return this.key=e,H}update(e,[H,C]){return H!==this.key&&(n1(e),this.key=H),C}});var U2="/home-copilot/things",z3={appliances:"devices",climate:"radiator",energy:"flash-outline",rooms:"floor-plan",media:"television",people:"account-outline",lights:"lightbulb-outline",openings:"door",sensors:"motion-sensor",other:"power-plug-outline"},Q2=Object.keys(z3),I0={washer:"washing-machine",dryer:"tumble-dryer",dishwasher:"dishwasher",oven:"stove",hob:"pot-steam-outline",microwave:"microwave",coffee_machine:"coffee-maker-outline",kettle:"kettle-outline",fridge:"fridge-outline",freezer:"snowflake",vacuum:"robot-vacuum",mower:"robot-mower-outline",boiler:"water-boiler",heat_pump:"heat-pump-outline",thermostat:"thermostat",cooling:"snowflake",fan:"fan",gas:"fire",water:"water-outline",solar:"solar-power",home_battery:"home-battery-outline",car:"car-outline",car_charger:"ev-station",outdoors:"tree-outline",speaker:"speaker",internet:"web",router:"router-wireless",phone:"cellphone",blind:"window-shutter",window:"window-closed-variant",lock:"lock-outline",room_sensor:"thermometer",leak_sensor:"water-alert-outline",smoke_alarm:"smoke-detector-outline"};function K2(e,{kind:H,category:C,area_id:V}){let L=H==="room"?e.areas[V??""]?.icon:null;return S(L?.startsWith("mdi:")?L:`mdi:${I0[H]??z3[C]}`)}function q2({name:e,kind_name:H,area:C}){return[H,C].filter(V=>V?.toLowerCase()!==e.toLowerCase())}function m1(e){return`${U2}/${encodeURIComponent(e)}`}async function G3(e,H,C){return(await g(e,"set_thing",{thing_id:H,...C})).id}function J1(e,H,C){if(C&&/^[A-Z]{3}$/.test(C)&&!/CF$/.test(C))return e.number(H,{style:"currency",currency:C});let V=Math.abs(H),L=V>=100||C==="%"?0:V>=10?1:2;return`${e.number(H,V<.1?{maximumSignificantDigits:2}:{maximumFractionDigits:L})} ${C??""}`.trim()}var y=I({heading:"Things",hint:"What your entities stand for. Questions, figures and findings build on this, so correct what is wrong.",search:"Search things",everywhere:"Whole home",category:"Category",all:"All",appliances:"Appliances",climate:"Heating and air",energy:"Energy and water",rooms:"Rooms and outdoors",media:"Media and network",people:"People",lights:"Lights",openings:"Doors, windows and blinds",sensors:"Sensors",other:"Plugs and other devices",none:"No things yet",none_hint:"Appliances, rooms and meters appear here once Home Assistant has some.",no_match:"Nothing matches",by_name:"by its name",corrected:"corrected",dismissed:"dismissed",questions:"Open questions",more_questions:["One more follows.","{count} more follow."],admin_answers:"An administrator can answer this.",yes:"Yes",no:"No",something_else:"Something else",back:"All things",gone:"There is no such thing",lacks:"A source is missing, so sums that need it are not known: {names}",past:"History",today:"Today",yesterday:"Yesterday",week:"7 days",month:"30 days",unknown:"not known",no_data:"No data",partly:"data for {share} of the time",times:["once","{count} times"],run_count:["1 run","{count} runs"],mean:"{name}, mean",range:"{low} to {high}",zones:"By machine and zone",consumers:"By device",not_tracked:"Counted within the untracked rest, or within another device",runs:"Runs",start:"Start",length:"Duration",energy_used:"Energy",cost:"Cost",zoom:"Show this run",goes_on:"{length} so far",at_least:"at least {length}",health:"Health",online:"Online",offline:"Offline",offline_since:"Offline since {time}",online_unknown:"Whether it is online is not known",no_dropouts:"No drop-outs in this period",dropouts:["1 drop-out in this period; offline for {length}","{count} drop-outs in this period; offline for {length}"],battery:"Battery at {level}",battery_fine:"The battery is fine",battery_low:"The battery is low",days_left:["It lasts about 1 more day","It lasts about {count} more days"],battery_changed:"It was changed on {date}",update:"An update is available",sources:"Sources",no_sources:"No entity tells anything of it.",parts:"Parts",entities:["1 entity","{count} entities"],detach:"Detach {name}",edit:"Edit",edit_heading:"Edit {name}",dismiss:"It is no such thing",reset:"Undo corrections",reset_hint:"The name, kind and sources of {name} go back to what was recognised.",was_reset:"Corrections undone",saved:"Saved",save:"Save",name:"Name",kind:"Kind",aspect:"What it tells",choose:"What does it tell?",add_source:"Add source",change_source:"Change source: {name}",source_of:"Source: {name}",source_hint:"Tick one, or none if it has no such source.",sources_hint:"Tick all that count together, or none if it has no such source.",search_entities:"Search entities",more_entities:"{count} more. Search to find them.",no_entity:"No entity fits"},{heading:"Dinge",hint:"Wofür deine Entitäten stehen. Antworten, Zahlen und Befunde bauen darauf auf. Korrigiere also, was falsch ist.",search:"Dinge durchsuchen",everywhere:"Ganzes Zuhause",category:"Kategorie",all:"Alle",appliances:"Haushaltsgeräte",climate:"Heizung und Luft",energy:"Energie und Wasser",rooms:"Räume und draußen",media:"Medien und Netzwerk",people:"Personen",lights:"Lampen",openings:"Türen, Fenster und Rollläden",sensors:"Sensoren",other:"Steckdosen und andere Geräte",none:"Noch keine Dinge",none_hint:"Geräte, Räume und Zähler erscheinen hier, sobald Home Assistant welche hat.",no_match:"Nichts passt",by_name:"nach dem Namen",corrected:"korrigiert",dismissed:"verworfen",questions:"Offene Fragen",more_questions:["Eine weitere folgt.","{count} weitere folgen."],admin_answers:"Ein Administrator kann das beantworten.",yes:"Ja",no:"Nein",something_else:"Etwas anderes",back:"Alle Dinge",gone:"Dieses Ding gibt es nicht",lacks:"Eine Quelle fehlt, daher sind Summen unbekannt, die sie brauchen: {names}",past:"Verlauf",today:"Heute",yesterday:"Gestern",week:"7 Tage",month:"30 Tage",unknown:"unbekannt",no_data:"Keine Daten",partly:"Daten für {share} der Zeit",times:["einmal","{count}-mal"],run_count:["1 Lauf","{count} Läufe"],mean:"{name}, Mittel",range:"{low} bis {high}",zones:"Nach Gerät und Zone",consumers:"Nach Gerät",not_tracked:"Im nicht erfassten Rest oder in einem anderen Gerät mitgezählt",runs:"Läufe",start:"Beginn",length:"Dauer",energy_used:"Energie",cost:"Kosten",zoom:"Diesen Lauf zeigen",goes_on:"bisher {length}",at_least:"mindestens {length}",health:"Zustand",online:"Online",offline:"Offline",offline_since:"Offline seit {time}",online_unknown:"Ob es online ist, ist unbekannt",no_dropouts:"Keine Aussetzer in diesem Zeitraum",dropouts:["1 Aussetzer in diesem Zeitraum; {length} offline","{count} Aussetzer in diesem Zeitraum; {length} offline"],battery:"Batterie bei {level}",battery_fine:"Die Batterie ist in Ordnung",battery_low:"Die Batterie ist schwach",days_left:["Sie hält noch etwa 1 Tag","Sie hält noch etwa {count} Tage"],battery_changed:"Sie wurde am {date} gewechselt",update:"Ein Update ist verfügbar",sources:"Quellen",no_sources:"Keine Entität sagt etwas darüber.",parts:"Teile",entities:["1 Entität","{count} Entitäten"],detach:"{name} abtrennen",edit:"Bearbeiten",edit_heading:"{name} bearbeiten",dismiss:"Das ist es nicht",reset:"Korrekturen zurücknehmen",reset_hint:"Name, Art und Quellen von {name} werden wieder so, wie sie erkannt wurden.",was_reset:"Korrekturen zurückgenommen",saved:"Gespeichert",save:"Speichern",name:"Name",kind:"Art",aspect:"Was sie angibt",choose:"Was gibt sie an?",add_source:"Quelle hinzufügen",change_source:"Quelle ändern: {name}",source_of:"Quelle: {name}",source_hint:"Wähle eine, oder keine, wenn es keine solche Quelle hat.",sources_hint:"Wähle alle, die zusammen zählen, oder keine, wenn es keine solche Quelle hat.",search_entities:"Entitäten durchsuchen",more_entities:"{count} weitere. Die Suche findet sie.",no_entity:"Keine Entität passt"});var W0=30,j=class extends Z{constructor(){super(...arguments);this.added="";this.sought="";this.choices=new P(this,{load:()=>g(this.hass,"thing_choices",{thing_id:this.thing.id,aspect:this.chosen||null,...this.locale}),inputs:()=>this.chosen})}get chosen(){return this.aspect===""?this.added:this.aspect}get sources(){return this.thing.aspects.find(({aspect:V})=>V===this.chosen)?.sources.map(({entity_id:V})=>V)??[]}get said(){let{thing:C,chosen:V,picked:L,sources:M}=this;if(V!==void 0)return!L||String([...L].sort())===String([...M].sort())?void 0:{sources:{[V]:L}};let r=this.name?.trim()===C.name?void 0:this.name?.trim(),i=this.kind===C.kind?void 0:this.kind;return r===""||!(r??i)?void 0:{name:r,kind:i}}render(){let C=y(this.language),{said:V,thing:L,aspect:M}=this,r=L.aspects.find(i=>i.aspect===M)?.name;return o`<home-copilot-dialog
      .hass=${this.hass}
      heading=${r?C("source_of",{name:r}):C(M===""?"add_source":"edit_heading",{name:L.name})}
      confirm=${C("save")}
      ?incomplete=${!V}
      .action=${()=>V&&this.save(V)}
      @closed=${()=>this.dispatchEvent(new Event("closed"))}
    >
      ${M===void 0?this.renderName():A}
      ${this.choices.render(i=>M===void 0?this.renderKind(i):this.renderSources(i))}
    </home-copilot-dialog>`}renderName(){return o`<label class="stack">
      <span class="small secondary">${y(this.language)("name")}</span>
      <input
        class="field"
        maxlength="100"
        .value=${this.name??this.thing.name}
        @input=${C=>this.name=C.target.value}
      />
    </label>`}renderKind({kinds:C}){let V=y(this.language);if(!C.length)return A;let L=Q2.map(M=>({heading:V(M),choices:C.filter(r=>r.category===M).map(({key:r,name:i})=>[r,i])}));return o`<label class="stack">
      <span class="small secondary">${V("kind")}</span>
      ${N(V("kind"),L,this.kind??this.thing.kind,M=>this.kind=M)}
    </label>`}renderSources({aspects:C,entities:V}){let L=y(this.language),M=C.filter(({key:t})=>!this.thing.aspects.some(({aspect:a})=>a===t)),r=[["",L("choose")],...M.map(({key:t,name:a})=>[t,a])],i=t=>[this.added,this.picked]=[t,void 0];return o`${this.aspect===""?N(L("aspect"),r,this.added,i):A}
    ${this.chosen?this.renderEntities(V,C.find(({key:t})=>t===this.chosen)?.several):A}`}renderEntities(C,V=!1){let L=y(this.language),M=this.picked??this.sources,r=this.sought.toLowerCase().split(/\s+/),i=C.filter(({entity_id:n,name:d,area:m})=>{let l=`${d} ${m??""} ${n}`.toLowerCase();return M.includes(n)||r.every(s=>l.includes(s))}),t=i.filter(({entity_id:n},d)=>d<W0||M.includes(n)),a=(n,d)=>this.picked=d?[...V?M:[],n]:M.filter(m=>m!==n);return o`<p class="small secondary">${L(V?"sources_hint":"source_hint")}</p>
      <div class="row">${M1(L("search_entities"),n=>this.sought=n)}</div>
      <div class="entities stack">
        ${T1(t,({entity_id:n})=>n,({entity_id:n,name:d,area:m})=>B1(o`<span class="grow"
                >${d}<br /><span class="small secondary">${m?`${m} · `:""}${n}</span></span
              >`,M.includes(n),l=>a(n,l)))}
        ${i.length>t.length?o`<p class="small secondary">${L("more_entities",{count:i.length-t.length})}</p>`:A}
        ${i.length?A:o`<p class="secondary">${L("no_entity")}</p>`}
      </div>`}};j.styles=[w,c`:host{display:contents}.entities{height:min(320px,36vh);padding:2px;overflow-y:auto;overflow-wrap:anywhere;line-height:1.3}`],p([u({attribute:!1})],j.prototype,"thing",2),p([u({attribute:!1})],j.prototype,"aspect",2),p([u({attribute:!1})],j.prototype,"save",2),p([v()],j.prototype,"name",2),p([v()],j.prototype,"kind",2),p([v()],j.prototype,"added",2),p([v()],j.prototype,"picked",2),p([v()],j.prototype,"sought",2),j=p([h("home-copilot-thing-editor")],j);var C2=class{constructor(H,C){this.host=H;this.done=C}get language(){return this.host.language}get isAllowed(){return this.host.hass.user?.is_admin??!1}say(H,C){return this.save(H,C).catch(V=>F(this.host,Q(this.language,k(V))))}edit(H,C){this.editing={thing:H,aspect:C},this.host.redraw()}renderDialog(){if(!this.editing)return A;let{thing:H,aspect:C}=this.editing;return o`<home-copilot-thing-editor
      .hass=${this.host.hass}
      .thing=${H}
      .aspect=${C}
      .save=${V=>this.save(H,V)}
      @closed=${()=>{this.editing=void 0,this.host.redraw()}}
    ></home-copilot-thing-editor>`}async save(H,C){let V=await G3(this.host.hass,H.id,C),L=!H.corrected&&V===H.id&&!C.detach,M=()=>this.say({...H,corrected:!0},{reset:!0});F(this.host,y(this.language)(C.reset?"was_reset":"saved"),L?{text:W(this.language)("undo"),action:M}:void 0,"home-copilot-correction"),await this.done(V,H.id)}};function j2(e,H,{subject:C=!1}={}){let{guess:V}=H;if(!V)return A;let L=y(e.language),M=o`<a href=${m1(H.id)}>${H.name}</a>${H.area?` · ${H.area}`:""}`;return o`<div class="question wrap" role="group" aria-label="${H.name}: ${V.question}">
    <span class="badge warning">${S(s2)}</span>
    <div class="grow">
      <h3>${V.question}</h3>
      ${C?o`<p>${M}</p>`:A}
      <p class="small secondary">${V.reason} ${e.isAllowed?"":L("admin_answers")}</p>
    </div>
    <div class="wrap" ?hidden=${!e.isAllowed}>
      ${f(L("yes"),()=>e.say(H,{kind:V.kind}),{look:"filled"})}
      ${f(L("no"),()=>e.say(H,{dismissed:!0}))}
      ${f(L("something_else"),()=>e.edit(H))}
    </div>
  </div>`}var Y2=c`.cards{display:grid;grid-template-columns:minmax(0,1fr);gap:16px}p>a,.bars a{color:var(--copilot-accent-text)}.question{gap:8px 12px;padding:12px 16px 16px}.question>.grow{flex-basis:220px}.question>.wrap{margin-inline-start:auto}`;var U3=6e4,v5=1440*U3,z0=[1,5,15,30,60,180,360,1440,7*1440].map(e=>e*U3),G0=7,U0=.82,Q0=.3;function K0(e){let H=10**Math.floor(Math.log10(e));return H*([1,2,2.5,5].find(C=>C*H>=e)??10)}function q0({points:e,aspect:H}){let C=[...e.flatMap(a=>a??[]),...H.endsWith("power")?[0]:[]],[V,L]=[Math.min(...C),Math.max(...C)],M=K0(Math.max(L-V,1)/4),r=Math.floor(V/M),i=Math.max(Math.ceil(L/M),r+1),t=Array.from({length:i-r+1},(a,n)=>(i-n)*M);return{bottom:r*M,top:i*M,ticks:t}}var H2=class extends Z{render(){let H=y(this.language),{formats:C,details:V}=this,{spans:L,times:M,unknown:r}=V,i=V.curve?.points.some(Boolean)?V.curve:void 0;if(!i&&!M[0]?.known_seconds)return A;let[t,a]=[Date.parse(V.start),Date.parse(V.end)],n=s=>Math.min(100,1e5*s/(a-t)),d=(s,x)=>x.map(([b,B])=>E1`<rect class=${s} x=${n(b)} width=${Math.max(Q0,n(B)-n(b))} height="100">
          <title>${C.dateTime(t+b*1e3)} – ${C.time(t+B*1e3)}</title></rect>`),m=i&&q0(i),l={line:i?.name,on:M[0]?.name,unknown:r.length>0&&H("no_data")};return o`<div
        class="chart ${i?"":"flat"}"
        role="img"
        aria-label="${Object.values(l).filter(Boolean).join(", ")}: ${C.dateTime(t)} – ${C.dateTime(a)}"
      >
        <div class="scale">
          ${m?.ticks.map(s=>o`<span>${J1(C,s,i?.unit??null)}</span>`)}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          ${d("unknown",r)} ${d("on",L)}
          ${i&&m?this.renderLine(i,m,n):A}
        </svg>
        <div class="axis">${this.renderAxis(t,a)}</div>
      </div>
      <div class="wrap small secondary" aria-hidden="true">
        ${Object.entries(l).map(([s,x])=>x?o`<span class="key ${s}">${x}</span>`:A)}
      </div>`}renderAxis(H,C){let V=z0.find(i=>(C-H)/i<=G0)??C-H,L=Date.parse(`${this.details.start.slice(0,19)}Z`),M=Math.min(V,v5),r=H+Math.ceil(L/M)*M-L;return Array.from({length:Math.ceil((H+U0*(C-H)-r)/V)},(i,t)=>{let a=r+t*V,n=V<v5?this.formats.time(a):this.formats.date(a+v5/2);return o`<span style="margin-left: ${100*(a-H)/(C-H)}%">${n}</span>`})}renderLine(H,{bottom:C,top:V,ticks:L},M){let r=n=>100*(V-n)/(V-C),i=H.aspect.endsWith("power"),[t,a]=["",""];return H.points.forEach((n,d)=>{if(!n)return;let[m,l,s]=n,[x,b]=[M(d*H.step_seconds),M((d+1)*H.step_seconds)],B=r(i?-m>s?m:s:l);t+=`${H.points[d-1]?`V${B}`:`M${x} ${B}`}H${b}`,i&&(a+=`M${x} ${r(0)}V${r(l)}H${b}V${r(0)}Z`)}),E1`<path class="grid" d=${L.map(n=>`M0 ${r(n)}H100`).join("")}></path>
      <path class="area" d=${a}></path><path class="line" d=${t}></path>`}};H2.styles=[_,c`:host{--on: color-mix(in srgb, var(--warning-color) 35%, transparent);--unknown: color-mix(in srgb, var(--secondary-text-color) 25%, transparent)}.chart{display:grid;grid-template:180px auto / auto minmax(0,1fr);row-gap:8px;margin:8px 0;font-size:11px;line-height:12px;white-space:nowrap;color:var(--secondary-text-color)}.flat{grid-template-rows:32px auto}.flat,.flat+.wrap{--on: var(--warning-color)}.flat svg{background:var(--copilot-tint)}.scale{display:flex;justify-content:space-between;flex-direction:column;margin:-6px 0;text-align:end}.scale span{padding-inline-end:8px}.axis{display:grid;grid-column:2;grid-template-columns:100%;margin-top:-8px;overflow:hidden}.axis span{grid-area:1 / 1;padding:6px 0 0 3px;border-left:1px solid var(--divider-color)}svg{width:100%;height:100%;overflow:visible}path{fill:none;vector-effect:non-scaling-stroke;pointer-events:none}.grid{stroke:var(--divider-color)}.area{fill:var(--primary-color);opacity:.35}.line{--key: var(--primary-color);stroke:var(--key);stroke-width:1.25}.on{--key: var(--on)}.unknown{--key: var(--unknown)}rect{fill:var(--key)}.wrap{column-gap:16px}.key:before{content:"";display:inline-block;width:10px;height:10px;margin-inline-end:6px;border-radius:2px;background:var(--key)}@container (max-width: 500px){.axis :nth-child(2n){display:none}}`],p([u({attribute:!1})],H2.prototype,"details",2),H2=p([h("home-copilot-thing-curve")],H2);var j0=.98,X2=class{constructor(H,C,V){this.details=H;this.formats=C;this.t=y(V),this.seconds=(Date.parse(H.end)-Date.parse(H.start))/1e3}tiles(){let{t:H,formats:C,seconds:V}=this,{times:L,ranges:M,amounts:r,run_count:i}=this.details,t=(n,d,m,l)=>o`<div>
        <dt class="small secondary">${n}</dt>
        <dd class=${d?"heading":"secondary"}>${d??H("unknown")}</dd>
        <dd class="small secondary">
          ${[l,d&&m<j0&&H("partly",{share:C.percent(m)})].filter(Boolean).join(" · ")}
        </dd>
      </div>`,a=(n,d)=>n==="running"&&i!==null?H("run_count",{count:i}):d!==null&&H("times",{count:d});return o`<dl class="tiles">
      ${L.map(n=>t(n.name,this.duration(n.seconds),n.known_seconds/V,a(n.key,n.times)))}
      ${Object.values(r).map(n=>t(n.name,this.amount(n),n.known))}
      ${M.map(({name:n,minimum:d,mean:m,maximum:l,unit:s,known_seconds:x})=>t(H("mean",{name:n}),m===null?null:J1(C,m,s),x/V,d!==null&&l!==null&&H("range",{low:C.number(d),high:J1(C,l,s)})))}
    </dl>`}bars(){let{t:H,formats:C}=this,{zones:V,consumers:L}=this.details,M=[...V.map(({key:r,name:i,seconds:t})=>({id:r,name:i,share:(t??0)/this.seconds,text:this.duration(t)})),...L.map(({id:r,used:i,share:t,tracked:a})=>({id:r,name:a?i.name:`${i.name} *`,share:(t??0)/100,text:[this.amount(i),t!==null&&C.percent(t/100)].filter(Boolean).join(" · ")||null}))];return M.length?o`<div class="bars">
      <h4>${H(V.length?"zones":"consumers")}</h4>
      <ul class="stack">
        ${M.map(({id:r,name:i,share:t,text:a})=>o`<li>
              <div class="row">
                <span class="grow"><a href=${m1(r)}>${i}</a></span
                >${a??H("unknown")}
              </div>
              <div class="meter"><span style="width: ${100*t}%"></span></div>
            </li>`)}
        ${L.some(({tracked:r})=>!r)?o`<li class="small secondary">* ${H("not_tracked")}</li>`:A}
      </ul>
    </div>`:A}runs(H,C){let{t:V,formats:L}=this,M=this.details.runs?.slice(0,H)??[];if(!M.length)return A;let[r,i]=[M.some(a=>a.energy!==null),M.some(a=>a.cost!==null)],t=(a,n,d=!1)=>o`<td>${a===null?"–":this.amount({value:a,unit:n,estimate:d})}</td>`;return o`<table aria-label=${V("runs")}>
      <tr class="small secondary">
        <th>${V("start")}</th>
        <th>${V("length")}</th>
        ${r?o`<th>${V("energy_used")}</th>`:A}
        ${i?o`<th>${V("cost")}</th>`:A}
      </tr>
      ${M.map(a=>{let n=this.duration(a.seconds)??"";return o`<tr>
          <td>
            <button type="button" title=${V("zoom")} @click=${()=>C(a)}>
              ${L.dateTime(a.start)}
            </button>
          </td>
          <td>${a.end?a.complete?n:V("at_least",{length:n}):V("goes_on",{length:n})}</td>
          ${r?t(a.energy,"kWh"):A}
          ${i?t(a.cost,a.currency,a.cost_is_estimate):A}
        </tr>`})}
    </table>`}health(){let{t:H,formats:C}=this,{connection:V,battery:L,updates:M}=this.details.health,{online:r,offline_since:i,dropouts:t,offline_seconds:a}=V??{};return[r===!0&&H("online"),r===!1&&(i?H("offline_since",{time:C.dateTime(i)}):H("offline")),r===null&&H("online_unknown"),t===0&&r&&H("no_dropouts"),t&&H("dropouts",{count:t,length:this.duration(a??0)??""}),L&&(L.level===null?!L.low&&H("battery_fine"):H("battery",{level:C.percent(L.level/100)})),L?.low&&H("battery_low"),typeof L?.days_left=="number"&&H("days_left",{count:L.days_left}),L?.changed_at&&H("battery_changed",{date:C.date(L.changed_at)}),M.length>0&&H("update")].filter(n=>typeof n=="string")}amount({value:H,unit:C,estimate:V}){return H===null?null:`${V?"≈ ":""}${J1(this.formats,H,C)}`}duration(H){if(H===null)return null;if(H&&H<60)return`${H} s`;let C=Math.round(H/60);return C<60?`${C} min`:`${Math.floor(C/60)} h ${C%60} min`}};var Q3={today:0,yesterday:1,week:6,month:29},Y0=12e4,K3=Object.keys(Q3);function q3(e,H){let C=Date.parse(new Date().toLocaleDateString("sv",{timeZone:H})),V=L=>new Date(C-L*864e5).toISOString().slice(0,16);return{start:V(Q3[e]),end:e==="yesterday"?V(0):void 0}}function j3(e){let[H,C]=[Date.parse(e.start),e.end?Date.parse(e.end):Date.now()],V=Math.max(Y0,(C-H)/4);return{start:new Date(H-V).toISOString(),end:e.end?new Date(C+V).toISOString():void 0}}var x5=10,t1=class extends Z{constructor(){super(...arguments);this.thingId="";this.period="week";this.runsShown=x5;this.isResetting=!1;this.details=new P(this,{load:()=>this.load(q3(this.period,this.hass.config.time_zone)),inputs:()=>this.period,isLive:!0});this.closeUp=new P(this,{load:async()=>this.zoomed?this.load(j3(this.zoomed)):null,inputs:()=>this.zoomed});this.corrector=new C2(this,async(C,V)=>{if(C===V)return this.details.reload();this.isConnected&&(history.replaceState(history.state,"",C?m1(C):U2),I1(window,"location-changed",{replace:!0}))})}load(C){return g(this.hass,"thing_details",{thing_id:this.thingId,...C,...this.locale})}firstUpdated(){this.renderRoot.querySelector("a")?.focus()}render(){let C=y(this.language),L=this.details.problem?.code==="unknown_thing"?D(L1,C("gone")):this.details.render(M=>this.renderDetails(M));return o`<div><a class="button plain" href=${U2}>${S(Z5)}${C("back")}</a></div>
      ${this.details.value?L:o`<ha-card>${L}</ha-card>`} ${this.corrector.renderDialog()}`}renderDetails(C){let V=y(this.language),{thing:L}=C,M=new X2(C,this.formats,this.language),r=M.health(),i=C.curve??[...C.times,...C.ranges,...Object.keys(C.amounts)][0],t=f(V("add_source"),()=>this.corrector.edit(L,""),{icon:u2}),a=o`<ul class="content">
      ${r.map(n=>o`<li>${n}</li>`)}
    </ul>`;return o`${this.renderHead(L)}
    ${i?O(V("past"),"",this.renderPast(C,M)):A}
    ${O(V("sources"),"",this.renderAspects(L),this.isAdmin?t:A)}
    ${r.length?O(V("health"),"",a):A}
    ${L.parts.length>1?O(V("parts"),"",this.renderParts(L)):A}
    ${this.isResetting?this.renderReset(L):A}`}renderHead(C){let V=y(this.language),{corrector:L}=this,M=["plug","switch","device"].includes(C.kind),r=C.lacks?.map(({name:i})=>i).join(", ");return o`<ha-card>
      <div class="stack padded">
        <div class="row head">
          <span class="badge">${K2(this.hass,C)}</span>
          <div class="grow">
            <h2>${C.name}</h2>
            <p class="secondary">
              ${[...q2(C),C.corrected&&V("corrected")].filter(Boolean).join(" · ")}
            </p>
          </div>
        </div>
        <p>${C.reason}</p>
        ${r?U("warning",V("lacks",{names:r})):A}
        <div class="wrap" ?hidden=${!this.isAdmin}>
          ${f(V("edit"),()=>L.edit(C),{look:"filled",icon:L2})}
          ${C.dismissed||M?A:f(V("dismiss"),()=>L.say(C,{dismissed:!0}))}
          ${C.corrected?f(V("reset"),()=>this.isResetting=!0):A}
        </div>
      </div>
      ${j2(L,C)}
    </ha-card>`}renderPast(C,V){let L=y(this.language),{zoomed:M}=this,r=a=>[this.period,this.zoomed,this.runsShown]=[a,void 0,x5],i=a=>{this.zoomed=a,this.renderRoot.querySelector(".periods")?.scrollIntoView({block:"nearest"})},t=Math.min((C.runs?.length??0)-this.runsShown,5*x5);return o`<div class="stack content" aria-busy=${this.details.isBehind||this.closeUp.isBehind}>
      <div class="wrap periods">
        ${K3.map(a=>E(L(a),a===this.period,()=>r(a)))}
        ${M?E(`${this.formats.dateTime(M.start)} ✕`,!0,()=>this.zoomed=void 0):A}
      </div>
      <home-copilot-thing-curve
        .hass=${this.hass}
        .details=${(M&&this.closeUp.value)??C}
      ></home-copilot-thing-curve>
      ${V.tiles()} ${V.bars()} ${V.runs(this.runsShown,i)}
      ${t>0?f(this.common("show_more",{count:t}),()=>this.runsShown+=t):A}
    </div>`}renderAspects(C){let V=y(this.language);return C.aspects.length?o`<ul class="divided">
      ${C.aspects.map(({aspect:L,name:M,text:r,sources:i})=>o`<li class="aspect">
            <p><span class="small secondary">${M}</span><br />${r??V("unknown")}</p>
            <ul>
              ${i.map(({entity_id:t,name:a,reason:n},d)=>o`<li>
                    ${this.hass.states[t]?o`<button type="button" title=${t} @click=${()=>R2(this,t)}>${a}</button>`:a}
                    ${n===i[d+1]?.reason?A:o`<p class="small secondary">${n}</p>`}
                  </li>`)}
            </ul>
            ${this.isAdmin?R(L2,V("change_source",{name:M}),()=>this.corrector.edit(C,L)):A}
          </li>`)}
    </ul>`:o`<p class="content secondary">${V("no_sources")}</p>`}renderParts(C){let V=y(this.language);return o`<ul class="divided">
      ${C.parts.map(({name:L,entity_ids:M})=>o`<li class="row part">
            <p class="grow">
              ${L}<br /><span class="small secondary">${V("entities",{count:M.length})}</span>
            </p>
            ${this.isAdmin?R("mdi:link-off",V("detach",{name:L}),()=>this.corrector.say(C,{detach:M.slice(0,1)})):A}
          </li>`)}
    </ul>`}renderReset(C){let V=y(this.language);return o`<home-copilot-dialog
      .hass=${this.hass}
      heading=${V("reset")}
      confirm=${this.common("undo")}
      .action=${()=>this.corrector.save(C,{reset:!0})}
      @closed=${()=>this.isResetting=!1}
    >
      <p>${V("reset_hint",{name:C.name})}</p>
    </home-copilot-dialog>`}};t1.styles=[w,Y2,c`:host>:first-child{margin:-4px 0 -8px}.head{gap:12px}.head h2,.card-title{font-size:var(--ha-font-size-xl, 20px);font-weight:var(--ha-font-weight-normal, 400);line-height:1.3}.head h2{font-size:var(--ha-font-size-2xl, 24px)}.question{border-top:1px solid var(--divider-color)}.content{padding:8px 16px 16px}[aria-busy=true]>:not(.periods){opacity:.4}.periods{scroll-margin:64px}.tiles{display:grid;grid-template-columns:repeat(auto-fill,minmax(130px,1fr));gap:8px}.tiles>div{padding:8px 12px;border-radius:8px;background:var(--copilot-tint)}.bars{margin-top:8px}.bars a{text-decoration:none}table{border-collapse:collapse;font-variant-numeric:tabular-nums}th,td{padding:8px 0 8px 8px;font-weight:inherit;text-align:end}td{border-top:1px solid var(--divider-color)}tr>:first-child{padding-inline-start:0;text-align:start}:is(td,.aspect li)>button{color:var(--copilot-accent-text);overflow-wrap:anywhere}.aspect,.part{padding:8px 8px 8px 16px;line-height:1.4}.aspect{display:grid;grid-template-columns:minmax(0,2fr) minmax(0,3fr) auto;align-items:center;gap:8px}`],p([u()],t1.prototype,"thingId",2),p([v()],t1.prototype,"period",2),p([v()],t1.prototype,"zoomed",2),p([v()],t1.prototype,"runsShown",2),p([v()],t1.prototype,"isResetting",2),t1=p([h("home-copilot-thing")],t1);var X0=250,J0=3,h1=class extends Z{constructor(){super(...arguments);this.thingId="";this.filter={};this.areas=[];this.listing=new P(this,{load:()=>this.load(),inputs:()=>[this.filter,!this.thingId],isLive:!0});this.questions=new P(this,{load:()=>g(this.hass,"list_things",{unsure:!0,limit:J0,...this.locale}),inputs:()=>!this.thingId});this.corrector=new C2(this,async()=>{await Promise.all([this.questions.reload(),this.listing.reload()])})}async load(){let{filter:C}=this;this.areas=(await q1(this.hass)).areas;let V=this.areas.find(r=>r.area_id===C.area_id)?.area_id,L=await g(this.hass,"list_things",{...C,area_id:V,...this.locale,limit:X}),M=C.offset&&C.offset>=L.total;return C===this.filter&&(V!==C.area_id||M)&&this.narrowTo({area_id:V}),L}narrowTo(C){this.filter={...this.filter,offset:0,...C}}search(C){clearTimeout(this.typing),this.typing=setTimeout(()=>this.narrowTo({text:C.trim()||void 0}),X0)}updated(C){let V=C.get("thingId");V&&!this.thingId&&this.renderRoot.querySelector(`.item[href="${m1(V)}"]`)?.focus()}render(){let C=y(this.language),{thingId:V}=this,L=[["",C("everywhere")],...this.areas.map(r=>[r.area_id,r.name])],M=o`<div class="wrap tools">
        ${M1(C("search"),r=>this.search(r))}
        ${N(this.common("area"),L,this.filter.area_id??"",r=>this.narrowTo({area_id:r||void 0}))}
      </div>
      ${this.listing.render(r=>this.renderListing(r))}`;return o`<div class="cards" ?hidden=${!!V}>
        ${this.renderQuestions()} ${O(C("heading"),C("hint"),M)}
      </div>
      ${V?W3(V,o`<home-copilot-thing .hass=${this.hass} .thingId=${V}></home-copilot-thing>`):A}
      ${this.corrector.renderDialog()}`}renderQuestions(){let C=y(this.language),{things:V=[],total:L=0}=this.questions.value??{};return L?O(C("questions"),L>V.length&&C("more_questions",{count:L-V.length}),o`<div class="divided">
        ${T1(V,({id:M})=>M,M=>j2(this.corrector,M,{subject:!0}))}
      </div>`):A}renderListing({things:C,total:V,counts:L}){let M=y(this.language),{category:r,text:i,area_id:t,offset:a=0}=this.filter,n=Q2.filter(s=>L[s]||s===r);if(!n.length)return i||t?D(L1,M("no_match")):D(l2,M("none"),M("none_hint"));let d=s=>`${M(s)} (${L[s]})`,m=[["",M("all")],...n.map(s=>[s,d(s)])],l=s=>this.narrowTo({category:n.find(x=>x===s)});return o`<div class="hint narrow">${N(M("category"),m,r??"",l)}</div>
      <div class="wrap hint chips">
        ${m.map(([s,x])=>E(x,s===(r??""),()=>l(s)))}
      </div>
      ${n.map(s=>{let x=C.filter(b=>b.category===s);return x.length?o`<h3>${M(s)}</h3>
          <ul>
            ${T1(x,({id:b})=>b,b=>this.renderThing(b))}
          </ul>`:A})}
      ${V?A:D(L1,M("no_match"))}
      ${Z1(this.language,a,V,s=>{this.narrowTo({offset:s}),this.scrollIntoView()})}`}renderThing(C){let V=y(this.language),L=i=>C.aspects.find(({aspect:t})=>t===i)?.value,M=L("online")==="off"?"warning":L("running")==="on"?"":"quiet",r=[...q2(C),C.dismissed?V("dismissed"):C.corrected?V("corrected"):C.ground==="name"&&V("by_name")];return o`<li>
      <a class="item" href=${m1(C.id)}>
        <span class="badge ${M}">${K2(this.hass,C)}</span>
        <div class="grow">
          <p>${C.name}</p>
          <p class="small secondary">${r.filter(Boolean).join(" · ")}</p>
        </div>
        <p class="gist small">${C.gist.map(i=>o`<span>${i}</span>`)}</p>
        ${S($1)}
      </a>
    </li>`}};h1.styles=[w,Y2,c`:host{gap:0}ha-card>h3{padding:12px 16px 4px}ul:last-of-type{margin-bottom:8px}a.item{gap:12px;min-height:56px;color:inherit;text-decoration:none;outline-offset:-2px}a.item:hover{background:var(--copilot-tint)}.item>.badge{width:40px;color:var(--badge-color, var(--primary-color))}.item>.icon{color:var(--secondary-text-color)}.gist{display:grid;max-width:30%;text-align:end}.narrow{display:none}@container (max-width: 600px){.narrow{display:grid}.chips{display:none}}`],p([u()],h1.prototype,"thingId",2),p([v()],h1.prototype,"filter",2),p([v()],h1.prototype,"areas",2),h1=p([h("home-copilot-things")],h1);var d2=I({heading:"Zones",hint:"A zone is a group of areas that you can ask about, and that has a mood of its own. Each floor is one.",none:"No zones yet",none_hint:"Add one here, or put your areas on floors in Home Assistant.",floor:"Floor",add:"Add zone",edit:"Edit {name}",delete:"Delete {name}",name:"Name",areas:"Areas",save:"Save",delete_heading:"Delete {name}?",delete_hint:"Its areas and their history stay.",delete_confirm:"Delete",taken:"There is a zone of this name already."},{heading:"Zonen",hint:"Eine Zone ist eine Gruppe von Bereichen, nach der du fragen kannst und die eine eigene Stimmung hat. Jede Etage ist eine.",none:"Noch keine Zonen",none_hint:"Füge hier eine hinzu, oder ordne deine Bereiche in Home Assistant Etagen zu.",floor:"Etage",add:"Zone hinzufügen",edit:"{name} bearbeiten",delete:"{name} löschen",name:"Name",areas:"Bereiche",save:"Speichern",delete_heading:"{name} löschen?",delete_hint:"Die Bereiche und ihr Verlauf bleiben erhalten.",delete_confirm:"Löschen",taken:"Eine Zone mit diesem Namen gibt es schon."});var F1=class extends Z{constructor(){super(...arguments);this.zones=new P(this,{load:()=>q1(this.hass)})}async save({zone_id:C,name:V,areas:L}){await g(this.hass,"zones",{zone_id:C,name:V.trim(),areas:L}),await this.zones.reload()}render(){let C=d2(this.language),V=f(C("add"),()=>this.draft={name:"",areas:[]},{look:"filled",icon:u2}),L=this.zones.render(({zones:M,areas:r})=>M.length?o`<ul class="divided">
            ${M.map(i=>this.renderZone(i,r))}
          </ul>`:D(J2,C("none"),C("none_hint")));return o`${O(C("heading"),C("hint"),L,this.isAdmin&&this.zones.value?V:A)}
    ${this.draft?this.renderDraft(this.draft):A}
    ${this.doomed?this.renderDeletion(this.doomed):A}`}renderZone(C,V){let L=d2(this.language),{name:M}=C,r=V.filter(({area_id:t})=>C.areas.includes(t)).map(t=>t.name).join(", ");if(C.kind==="floor")return Y(S(R5),M,[L("floor"),r]);let i=[R(L2,L("edit",{name:M}),()=>this.draft=C),R(_1,L("delete",{name:M}),()=>this.doomed=C)];return Y(S(J2),M,[r],this.isAdmin?i:A)}renderDraft(C){let V=d2(this.language),{zones:L=[],areas:M=[]}=this.zones.value??{},r=C.name.trim().toLowerCase(),i=L.find(d=>d.zone_id===C.zone_id),t=r!==i?.name.toLowerCase()&&L.some(d=>d.name.toLowerCase()===r),a=C.areas.filter(d=>M.some(({area_id:m})=>m===d)),n=d=>{let m=C.areas.filter(l=>l!==d);this.draft={...C,areas:C.areas.includes(d)?m:[...m,d]}};return o`<home-copilot-dialog
      .hass=${this.hass}
      heading=${i?V("edit",{name:i.name}):V("add")}
      confirm=${V("save")}
      ?incomplete=${!r||t||!a.length}
      .action=${()=>this.save({...C,areas:a})}
      @closed=${()=>this.draft=void 0}
    >
      <label class="stack">
        <span class="small secondary">${V("name")}</span>
        <input
          class="field"
          .value=${C.name}
          @input=${d=>this.draft={...C,name:d.target.value}}
        />
      </label>
      ${t?U("warning",V("taken")):A}
      <div role="group" aria-label=${V("areas")}>
        <h4>${V("areas")}</h4>
        <div class="wrap">
          ${M.map(d=>E(d.name,C.areas.includes(d.area_id),()=>n(d.area_id)))}
        </div>
      </div>
    </home-copilot-dialog>`}renderDeletion(C){let V=d2(this.language);return o`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${V("delete_heading",{name:C.name})}
      confirm=${V("delete_confirm")}
      .action=${()=>this.save({...C,areas:[]})}
      @closed=${()=>this.doomed=void 0}
    >
      <p>${V("delete_hint")}</p>
    </home-copilot-dialog>`}};F1.styles=w,p([v()],F1.prototype,"draft",2),p([v()],F1.prototype,"doomed",2),F1=p([h("home-copilot-zones")],F1);var Y3=["graph","suggestions","ask","things","habits","replay","documents","zones","data"],C7=["graph","suggestions","habits"],H7="/config/integrations/integration/home_copilot",g1=class extends Z{constructor(){super(...arguments);this.narrow=!1;this.onStatus=()=>this.redraw()}get tab(){return Y3.find(C=>C===this.route?.path.split("/")[1])??"graph"}hassMatters(){return!0}disconnectedCallback(){super.disconnectedCallback(),V1.leave(this.onStatus)}firstUpdated(){this.panel&&import(this.panel.config.cards_url)}updated(C){this.isConnected&&V1.listen(this.hass,this.onStatus),C.has("route")&&this.renderRoot.querySelector("[aria-current]")?.scrollIntoView({block:"nearest",inline:"center"})}render(){let C=U1(this.language),{hass:V,tab:L}=this,M=V1.condition?.status,r=M?M.suggestions+M.findings:0,i=this.narrow||V.dockedSidebar==="always_hidden";return o`<header>
        ${i?R(F5,C("menu"),()=>I1(this,"hass-toggle-menu")):A}
        <h1>Home CoPilot</h1>
        <nav aria-label="Home CoPilot">
          ${Y3.filter(t=>t!=="replay"||this.isAdmin).map(t=>o`<a href="/home-copilot/${t}" aria-current=${t===L?"page":A}>
                ${C(t)}${t==="suggestions"&&r?o` <span class="count">${r}</span>`:A}
              </a>`)}
        </nav>
        ${this.isAdmin?o`<a class="icon-button" href=${H7} aria-label=${C("settings")} title=${C("settings")}
                >${S("mdi:cog-outline")}</a
              >`:A}
      </header>
      <main class=${L}>
        <div class="page">
          <home-copilot-learning
            .hass=${V}
            ?open=${L!=="graph"}
            ?hidden=${!C7.includes(L)}
          ></home-copilot-learning>
          ${n3(this.renderPage())}
        </div>
      </main>`}renderPage(){let{hass:C}=this;switch(this.tab){case"graph":return o`<home-copilot-brain-graph .hass=${C}></home-copilot-brain-graph>`;case"suggestions":return o`<home-copilot-suggestions
          fill
          .hass=${C}
          .suggestionId=${this.route?.path.split("/")[2]??""}
        ></home-copilot-suggestions>`;case"ask":return o`<home-copilot-ask fill .hass=${C}></home-copilot-ask>`;case"things":return o`<home-copilot-things
          .hass=${C}
          .thingId=${decodeURIComponent(this.route?.path.split("/")[2]??"")}
        ></home-copilot-things>`;case"habits":return o`<home-copilot-habits .hass=${C}></home-copilot-habits>`;case"replay":return o`<home-copilot-replay
          .hass=${C}
          .wanted=${this.route?.path.split("/")[2]??""}
          .change=${new URLSearchParams(location.search).get("change")??""}
        ></home-copilot-replay>`;case"documents":return o`<home-copilot-documents .hass=${C}></home-copilot-documents>`;case"zones":return o`<home-copilot-zones .hass=${C}></home-copilot-zones>`;case"data":return o`<home-copilot-data .hass=${C}></home-copilot-data>`}}};g1.styles=[_,c`:host{display:flex;flex-direction:column;height:100vh;height:calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));background:var(--primary-background-color);container-type:inline-size}header{display:flex;flex-wrap:wrap;align-items:center;padding:0 12px;border-bottom:var(--app-header-border-bottom, 1px solid var(--divider-color));color:var(--app-header-text-color, var(--primary-text-color));background:var(--app-header-background-color, var(--card-background-color))}header .icon-button{color:inherit}h1{margin:0 24px 0 12px;font-size:var(--ha-font-size-xl, 20px);font-weight:var(--ha-font-weight-normal, 400);line-height:calc(var(--header-height, 56px) - 1px)}nav{display:flex;flex:1;align-self:stretch;overflow-x:auto;scrollbar-width:none}nav a{display:flex;align-items:center;gap:6px;min-height:44px;padding:2px 14px 0;border-bottom:2px solid transparent;font-weight:var(--ha-font-weight-medium, 500);color:color-mix(in srgb,currentColor 75%,transparent);text-decoration:none;white-space:nowrap;outline-offset:-2px}nav a:hover,nav a[aria-current]{color:inherit}nav a[aria-current]{border-color:var(--app-header-selection-bar-color, currentColor)}.count{min-width:20px;padding:0 6px;border-radius:10px;font-size:var(--ha-font-size-s, 12px);line-height:20px;text-align:center;color:var(--ha-color-on-primary-loud, #fff);background:var(--ha-color-fill-primary-loud-resting, var(--primary-color))}main{flex:1;min-height:0;overflow-y:auto}.page{max-width:920px;margin:0 auto;padding:16px}.suggestions .page{max-width:1320px}.graph .page{max-width:none}:is(.graph,.ask) .page{display:grid;grid-template:auto minmax(320px,1fr) / minmax(0,1fr);height:100%}.page>:last-child{grid-row:2}@container (max-width: 1000px){h1{flex:1}nav{flex:0 0 calc(100% + 24px);order:1;margin:-4px -12px 0;padding-inline:10px}}:host([narrow]) .page{padding:8px}`],p([u({type:Boolean,reflect:!0})],g1.prototype,"narrow",2),p([u({attribute:!1})],g1.prototype,"route",2),p([u({attribute:!1})],g1.prototype,"panel",2),g1=p([h("home-copilot-panel")],g1);export{g1 as Panel};
/*!
@lit/reactive-element

BSD 3-Clause License

Copyright (c) 2017 Google LLC. All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
@mdi/js

Pictogrammers Free License
--------------------------

This icon collection is released as free, open source, and GPL friendly by
the [Pictogrammers](http://pictogrammers.com/) icon group. You may use it
for commercial projects, open source projects, or anything really.

# Icons: Apache 2.0 (https://www.apache.org/licenses/LICENSE-2.0)
Some of the icons are redistributed under the Apache 2.0 license. All other
icons are either redistributed under their respective licenses or are
distributed under the Apache 2.0 license.

# Fonts: Apache 2.0 (https://www.apache.org/licenses/LICENSE-2.0)
All web and desktop fonts are distributed under the Apache 2.0 license. Web
and desktop fonts contain some icons that are redistributed under the Apache
2.0 license. All other icons are either redistributed under their respective
licenses or are distributed under the Apache 2.0 license.

# Code: MIT (https://opensource.org/licenses/MIT)
The MIT license applies to all non-font and non-icon files.

lit

BSD 3-Clause License

Copyright (c) 2017 Google LLC. All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
lit-element

BSD 3-Clause License

Copyright (c) 2017 Google LLC. All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
lit-html

BSD 3-Clause License

Copyright (c) 2017 Google LLC. All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/
