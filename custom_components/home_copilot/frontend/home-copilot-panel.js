var s3=Object.defineProperty;var x3=Object.getOwnPropertyDescriptor;var p=(M,H,C,V)=>{for(var L=V>1?void 0:V?x3(H,C):H,e=M.length-1,r;e>=0;e--)(r=M[e])&&(L=(V?r(H,C,L):r(L))||L);return V&&L&&s3(H,C,L),L};var H5="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z";var D2="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var V5="M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z";var L5="M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z";var M5="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z";var J1="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z";var e5="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z";var C2="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var r5="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var t5="M9,22A1,1 0 0,1 8,21V18H4A2,2 0 0,1 2,16V4C2,2.89 2.9,2 4,2H20A2,2 0 0,1 22,4V16A2,2 0 0,1 20,18H13.9L10.2,21.71C10,21.9 9.75,22 9.5,22V22H9M10,16V19.08L13.08,16H20V4H4V16H10M6,7H18V9H6V7M6,11H15V13H6V11Z";var y1="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var H2="M3 6H21V4H3C1.9 4 1 4.9 1 6V18C1 19.1 1.9 20 3 20H7V18H3V6M13 12H9V13.78C8.39 14.33 8 15.11 8 16C8 16.89 8.39 17.67 9 18.22V20H13V18.22C13.61 17.67 14 16.88 14 16S13.61 14.33 13 13.78V12M11 17.5C10.17 17.5 9.5 16.83 9.5 16S10.17 14.5 11 14.5 12.5 15.17 12.5 16 11.83 17.5 11 17.5M22 8H16C15.5 8 15 8.5 15 9V19C15 19.5 15.5 20 16 20H22C22.5 20 23 19.5 23 19V9C23 8.5 22.5 8 22 8M21 18H17V10H21V18Z";var i5="M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z";var o5="M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M9.5 11.5C9.5 12.3 8.8 13 8 13H7V15H5.5V9H8C8.8 9 9.5 9.7 9.5 10.5V11.5M14.5 13.5C14.5 14.3 13.8 15 13 15H10.5V9H13C13.8 9 14.5 9.7 14.5 10.5V13.5M18.5 10.5H17V11.5H18.5V13H17V15H15.5V9H18.5V10.5M12 10.5H13V13.5H12V10.5M7 10.5H8V11.5H7V10.5Z";var a5="M14,2L20,8V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2H14M18,20V9H13V4H6V20H18M12,12L16,16H13.5V19H10.5V16H8L12,12Z";var V2="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z";var A5="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var n5="M4,1C2.89,1 2,1.89 2,3V7C2,8.11 2.89,9 4,9H1V11H13V9H10C11.11,9 12,8.11 12,7V3C12,1.89 11.11,1 10,1H4M4,3H10V7H4V3M14,13C12.89,13 12,13.89 12,15V19C12,20.11 12.89,21 14,21H11V23H23V21H20C21.11,21 22,20.11 22,19V15C22,13.89 21.11,13 20,13H14M3.88,13.46L2.46,14.88L4.59,17L2.46,19.12L3.88,20.54L6,18.41L8.12,20.54L9.54,19.12L7.41,17L9.54,14.88L8.12,13.46L6,15.59L3.88,13.46M14,15H20V19H14V15Z";var d5="M12,18.54L19.37,12.8L21,14.07L12,21.07L3,14.07L4.62,12.81L12,18.54M12,16L3,9L12,2L21,9L12,16M12,4.53L6.26,9L12,13.47L17.74,9L12,4.53Z";var L2="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z";var q="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var p5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z";var W1="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z";var M2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var $2="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z";var m5="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var E2="M5 3A2 2 0 0 0 3 5H5M7 3V5H9V3M11 3V5H13V3M15 3V5H17V3M19 3V5H21A2 2 0 0 0 19 3M3 7V9H5V7M7 7V11H11V7M13 7V11H17V7M19 7V9H21V7M3 11V13H5V11M19 11V13H21V11M7 13V17H11V13M13 13V17H17V13M3 15V17H5V15M19 15V17H21V15M3 19A2 2 0 0 0 5 21V19M7 19V21H9V19M11 19V21H13V19M15 19V21H17V19M19 19V21A2 2 0 0 0 21 19Z";var l5="M11,13.5V21.5H3V13.5H11M9,15.5H5V19.5H9V15.5M12,2L17.5,11H6.5L12,2M12,5.86L10.08,9H13.92L12,5.86M17.5,13C20,13 22,15 22,17.5C22,20 20,22 17.5,22C15,22 13,20 13,17.5C13,15 15,13 17.5,13M17.5,15A2.5,2.5 0 0,0 15,17.5A2.5,2.5 0 0,0 17.5,20A2.5,2.5 0 0,0 20,17.5A2.5,2.5 0 0,0 17.5,15Z";var v5="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z";var e2=globalThis,r2=e2.ShadowRoot&&(e2.ShadyCSS===void 0||e2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,_2=Symbol(),s5=new WeakMap,z1=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==_2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(r2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=s5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&s5.set(C,H))}return H}toString(){return this.cssText}},x5=M=>new z1(typeof M=="string"?M:M+"",void 0,_2),u=(M,...H)=>{let C=M.length===1?M[0]:H.reduce((V,L,e)=>V+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[e+1],M[0]);return new z1(C,M,_2)},Z5=(M,H)=>{if(r2)M.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=e2.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,M.appendChild(V)}},N2=r2?M=>M:M=>M instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return x5(C)})(M):M;var{is:Z3,defineProperty:u3,getOwnPropertyDescriptor:c3,getOwnPropertyNames:S3,getOwnPropertySymbols:h3,getPrototypeOf:g3}=Object,t2=globalThis,u5=t2.trustedTypes,f3=u5?u5.emptyScript:"",O3=t2.reactiveElementPolyfillSupport,G1=(M,H)=>M,U1={toAttribute(M,H){switch(H){case Boolean:M=M?f3:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,H){let C=M;switch(H){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},i2=(M,H)=>!Z3(M,H),c5={attribute:!0,type:String,converter:U1,reflect:!1,useDefault:!1,hasChanged:i2};Symbol.metadata??=Symbol("metadata"),t2.litPropertyMetadata??=new WeakMap;var H1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=c5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&u3(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:e}=c3(this.prototype,H)??{get(){return this[C]},set(r){this[C]=r}};return{get:L,set(r){let t=L?.call(this);e?.call(this,r),this.requestUpdate(H,t,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??c5}static _$Ei(){if(this.hasOwnProperty(G1("elementProperties")))return;let H=g3(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(G1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(G1("properties"))){let C=this.properties,V=[...S3(C),...h3(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(N2(L))}else H!==void 0&&C.push(N2(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Z5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let e=(V.converter?.toAttribute!==void 0?V.converter:U1).toAttribute(C,V.type);this._$Em=H,e==null?this.removeAttribute(L):this.setAttribute(L,e),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let e=V.getPropertyOptions(L),r=typeof e.converter=="function"?{fromAttribute:e.converter}:e.converter?.fromAttribute!==void 0?e.converter:U1;this._$Em=L;let t=r.fromAttribute(C,e.type);this[L]=t??this._$Ej?.get(L)??t,this._$Em=null}}requestUpdate(H,C,V,L=!1,e){if(H!==void 0){let r=this.constructor;if(L===!1&&(e=this[H]),V??=r.getPropertyOptions(H),!((V.hasChanged??i2)(e,C)||V.useDefault&&V.reflect&&e===this._$Ej?.get(H)&&!this.hasAttribute(r._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:e},r){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,r??C??this[H]),e!==!0||r!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,e]of this._$Ep)this[L]=e;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,e]of V){let{wrapped:r}=e,t=this[L];r!==!0||this._$AL.has(L)||t===void 0||this.C(L,void 0,e,t)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};H1.elementStyles=[],H1.shadowRootOptions={mode:"open"},H1[G1("elementProperties")]=new Map,H1[G1("finalized")]=new Map,O3?.({ReactiveElement:H1}),(t2.reactiveElementVersions??=[]).push("2.1.2");var W2=globalThis,S5=M=>M,o2=W2.trustedTypes,h5=o2?o2.createPolicy("lit-html",{createHTML:M=>M}):void 0,z2="$lit$",V1=`lit$${Math.random().toFixed(9).slice(2)}$`,G2="?"+V1,y3=`<${G2}>`,Z1=document,K1=()=>Z1.createComment(""),q1=M=>M===null||typeof M!="object"&&typeof M!="function",U2=Array.isArray,b5=M=>U2(M)||typeof M?.[Symbol.iterator]=="function",I2=`[ 	
\f\r]`,Q1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,g5=/-->/g,f5=/>/g,s1=RegExp(`>|${I2}(?:([^\\s"'>=/]+)(${I2}*=${I2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),O5=/'/g,y5=/"/g,w5=/^(?:script|style|textarea|title)$/i,Q2=M=>(H,...C)=>({_$litType$:M,strings:H,values:C}),o=Q2(1),K2=Q2(2),m0=Q2(3),$=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),k5=new WeakMap,x1=Z1.createTreeWalker(Z1,129);function B5(M,H){if(!U2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return h5!==void 0?h5.createHTML(H):H}var P5=(M,H)=>{let C=M.length-1,V=[],L,e=H===2?"<svg>":H===3?"<math>":"",r=Q1;for(let t=0;t<C;t++){let i=M[t],a,d,n=-1,m=0;for(;m<i.length&&(r.lastIndex=m,d=r.exec(i),d!==null);)m=r.lastIndex,r===Q1?d[1]==="!--"?r=g5:d[1]!==void 0?r=f5:d[2]!==void 0?(w5.test(d[2])&&(L=RegExp("</"+d[2],"g")),r=s1):d[3]!==void 0&&(r=s1):r===s1?d[0]===">"?(r=L??Q1,n=-1):d[1]===void 0?n=-2:(n=r.lastIndex-d[2].length,a=d[1],r=d[3]===void 0?s1:d[3]==='"'?y5:O5):r===y5||r===O5?r=s1:r===g5||r===f5?r=Q1:(r=s1,L=void 0);let l=r===s1&&M[t+1].startsWith("/>")?" ":"";e+=r===Q1?i+y3:n>=0?(V.push(a),i.slice(0,n)+z2+i.slice(n)+V1+l):i+V1+(n===-2?t:l)}return[B5(M,e+(M[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},j1=class M{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let e=0,r=0,t=H.length-1,i=this.parts,[a,d]=P5(H,C);if(this.el=M.createElement(a,V),x1.currentNode=this.el.content,C===2||C===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(L=x1.nextNode())!==null&&i.length<t;){if(L.nodeType===1){if(L.hasAttributes())for(let n of L.getAttributeNames())if(n.endsWith(z2)){let m=d[r++],l=L.getAttribute(n).split(V1),v=/([.?@])?(.*)/.exec(m);i.push({type:1,index:e,name:v[2],strings:l,ctor:v[1]==="."?A2:v[1]==="?"?n2:v[1]==="@"?d2:c1}),L.removeAttribute(n)}else n.startsWith(V1)&&(i.push({type:6,index:e}),L.removeAttribute(n));if(w5.test(L.tagName)){let n=L.textContent.split(V1),m=n.length-1;if(m>0){L.textContent=o2?o2.emptyScript:"";for(let l=0;l<m;l++)L.append(n[l],K1()),x1.nextNode(),i.push({type:2,index:++e});L.append(n[m],K1())}}}else if(L.nodeType===8)if(L.data===G2)i.push({type:2,index:e});else{let n=-1;for(;(n=L.data.indexOf(V1,n+1))!==-1;)i.push({type:7,index:e}),n+=V1.length-1}e++}}static createElement(H,C){let V=Z1.createElement("template");return V.innerHTML=H,V}};function u1(M,H,C=M,V){if(H===$)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,e=q1(H)?void 0:H._$litDirective$;return L?.constructor!==e&&(L?._$AO?.(!1),e===void 0?L=void 0:(L=new e(M),L._$AT(M,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=u1(M,L._$AS(M,H.values),L,V)),H}var a2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??Z1).importNode(C,!0);x1.currentNode=L;let e=x1.nextNode(),r=0,t=0,i=V[0];for(;i!==void 0;){if(r===i.index){let a;i.type===2?a=new k1(e,e.nextSibling,this,H):i.type===1?a=new i.ctor(e,i.name,i.strings,this,H):i.type===6&&(a=new p2(e,this,H)),this._$AV.push(a),i=V[++t]}r!==i?.index&&(e=x1.nextNode(),r++)}return x1.currentNode=Z1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},k1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=u1(this,H,C),q1(H)?H===A||H==null||H===""?(this._$AH!==A&&this._$AR(),this._$AH=A):H!==this._$AH&&H!==$&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):b5(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==A&&q1(this._$AH)?this._$AA.nextSibling.data=H:this.T(Z1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=j1.createElement(B5(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let e=new a2(L,this),r=e.u(this.options);e.p(C),this.T(r),this._$AH=e}}_$AC(H){let C=k5.get(H.strings);return C===void 0&&k5.set(H.strings,C=new j1(H)),C}k(H){U2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let e of H)L===C.length?C.push(V=new M(this.O(K1()),this.O(K1()),this,this.options)):V=C[L],V._$AI(e),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=S5(H).nextSibling;S5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},c1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,e){this.type=1,this._$AH=A,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=e,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(H,C=this,V,L){let e=this.strings,r=!1;if(e===void 0)H=u1(this,H,C,0),r=!q1(H)||H!==this._$AH&&H!==$,r&&(this._$AH=H);else{let t=H,i,a;for(H=e[0],i=0;i<e.length-1;i++)a=u1(this,t[V+i],C,i),a===$&&(a=this._$AH[i]),r||=!q1(a)||a!==this._$AH[i],a===A?H=A:H!==A&&(H+=(a??"")+e[i+1]),this._$AH[i]=a}r&&!L&&this.j(H)}j(H){H===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},A2=class extends c1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===A?void 0:H}},n2=class extends c1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==A)}},d2=class extends c1{constructor(H,C,V,L,e){super(H,C,V,L,e),this.type=5}_$AI(H,C=this){if((H=u1(this,H,C,0)??A)===$)return;let V=this._$AH,L=H===A&&V!==A||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,e=H!==A&&(V===A||L);L&&this.element.removeEventListener(this.name,this,V),e&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},p2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){u1(this,H)}},T5={M:z2,P:V1,A:G2,C:1,L:P5,R:a2,D:b5,V:u1,I:k1,H:c1,N:n2,U:d2,B:A2,F:p2},k3=W2.litHtmlPolyfillSupport;k3?.(j1,k1),(W2.litHtmlVersions??=[]).push("3.3.3");var m2=(M,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let e=C?.renderBefore??null;V._$litPart$=L=new k1(H.insertBefore(K1(),e),e,void 0,C??{})}return L._$AI(M),L};var q2=globalThis,A1=class extends H1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=m2(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return $}};A1._$litElement$=!0,A1.finalized=!0,q2.litElementHydrateSupport?.({LitElement:A1});var b3=q2.litElementPolyfillSupport;b3?.({LitElement:A1});(q2.litElementVersions??=[]).push("4.2.2");var w3={attribute:!0,type:String,converter:U1,reflect:!1,hasChanged:i2},B3=(M=w3,H,C)=>{let{kind:V,metadata:L}=C,e=globalThis.litPropertyMetadata.get(L);if(e===void 0&&globalThis.litPropertyMetadata.set(L,e=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),e.set(C.name,M),V==="accessor"){let{name:r}=C;return{set(t){let i=H.get.call(this);H.set.call(this,t),this.requestUpdate(r,i,M,!0,t)},init(t){return t!==void 0&&this.C(r,void 0,M,t),t}}}if(V==="setter"){let{name:r}=C;return function(t){let i=this[r];H.call(this,t),this.requestUpdate(r,i,M,!0,t)}}throw Error("Unsupported decorator location: "+V)};function x(M){return(H,C)=>typeof C=="object"?B3(M,H,C):((V,L,e)=>{let r=L.hasOwnProperty(e);return L.constructor.createProperty(e,V),r?Object.getOwnPropertyDescriptor(L,e):void 0})(M,H,C)}function s(M){return x({...M,state:!0,attribute:!1})}var S1=(M,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(M,H,C),C);function l2(M,H){return(C,V,L)=>{let e=r=>r.renderRoot?.querySelector(M)??null;if(H){let{get:r,set:t}=typeof V=="object"?C:L??(()=>{let i=Symbol();return{get(){return this[i]},set(a){this[i]=a}}})();return S1(C,V,{get(){let i=r.call(this);return i===void 0&&(i=e(this),(i!==null||this.hasUpdated)&&t.call(this,i)),i}})}return S1(C,V,{get(){return e(this)}})}}var L1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},n1=M=>(...H)=>({_$litDirective$:M,values:H}),j=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}};var{I:P3}=T5,R5=M=>M;var j2=(M,H)=>H===void 0?M?._$litType$!==void 0:M?._$litType$===H,D5=M=>M?._$litType$?.h!=null;var $5=M=>M.strings===void 0,F5=()=>document.createComment(""),M1=(M,H,C)=>{let V=M._$AA.parentNode,L=H===void 0?M._$AB:H._$AA;if(C===void 0){let e=V.insertBefore(F5(),L),r=V.insertBefore(F5(),L);C=new P3(e,r,M,M.options)}else{let e=C._$AB.nextSibling,r=C._$AM,t=r!==M;if(t){let i;C._$AQ?.(M),C._$AM=M,C._$AP!==void 0&&(i=M._$AU)!==r._$AU&&C._$AP(i)}if(e!==L||t){let i=C._$AA;for(;i!==e;){let a=R5(i).nextSibling;R5(V).insertBefore(i,L),i=a}}}return C},d1=(M,H,C=M)=>(M._$AI(H,C),M),T3={},e1=(M,H=T3)=>M._$AH=H,Y1=M=>M._$AH,v2=M=>{M._$AR(),M._$AA.remove()},E5=M=>{M._$AR()};var _5=M=>D5(M)?M._$litType$.h:M.strings,N5=n1(class extends j{constructor(M){super(M),this.et=new WeakMap}render(M){return[M]}update(M,[H]){let C=j2(this.it)?_5(this.it):null,V=j2(H)?_5(H):null;if(C!==null&&(V===null||C!==V)){let L=Y1(M).pop(),e=this.et.get(C);if(e===void 0){let r=document.createDocumentFragment();e=m2(A,r),e.setConnected(!1),this.et.set(C,e)}e1(e,[L]),M1(e,void 0,L)}if(V!==null){if(C===null||C!==V){let L=this.et.get(V);if(L!==void 0){let e=Y1(L).pop();E5(M),M1(M,void 0,e),e1(M,[e])}}this.it=H}else this.it=void 0;return this.render(H)}});var I5=n1(class extends j{constructor(M){if(super(M),M.type!==L1.PROPERTY&&M.type!==L1.ATTRIBUTE&&M.type!==L1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!$5(M))throw Error("`live` bindings can only contain a single expression")}render(M){return M}update(M,[H]){if(H===$||H===A)return H;let C=M.element,V=M.name;if(M.type===L1.PROPERTY){if(H===C[V])return $}else if(M.type===L1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return $}else if(M.type===L1.ATTRIBUTE&&C.getAttribute(V)===H+"")return $;return e1(M),H}});function c(M){return M.startsWith("mdi:")?o`<ha-icon class="icon" .icon=${M}></ha-icon>`:o`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${M}></path></svg>`}function R(M,H,C,V=!1){return o`<button
    type="button"
    class="icon-button"
    ?disabled=${V}
    aria-label=${H}
    title=${H}
    @click=${C}
  >
    ${c(M)}
  </button>`}function O(M,H,C={}){return o`<button
    type="button"
    class="button ${C.look??"plain"}"
    ?disabled=${C.disabled}
    @click=${H}
  >
    ${C.icon?c(C.icon):A}${M}
  </button>`}function G(M,H,C){return o`<button type="button" class="chip" aria-pressed=${H} @click=${C}>${M}</button>`}function s2(M,H){return o`<details class="fold">
    <summary>${M}${c(J1)}</summary>
    ${H}
  </details>`}function x2(M,H){let C=Math.round(100*H);return o`<div class="meter" role="progressbar" aria-label=${M} aria-valuenow=${C}>
    <span style="width: ${C}%"></span>
  </div>`}function Y(M,H){return o`<input
    class="field grow"
    type="search"
    maxlength="200"
    aria-label=${M}
    placeholder=${M}
    @input=${C=>H(C.target.value)}
  />`}function h1(M,H,C){return o`<label class="row">
    <input type="checkbox" .checked=${H} @change=${()=>C(!H)} />
    ${M}
  </label>`}function W5(M,H){return M.map(C=>"heading"in C?C.choices.length?o`<optgroup label=${C.heading}>${W5(C.choices,H)}</optgroup>`:A:o`<option value=${C[0]} .selected=${I5(C[0]===H)}>${C[1]}</option>`)}function _(M,H,C,V){return o`<select
    class="field"
    aria-label=${M}
    @change=${L=>V(L.target.value)}
  >
    ${W5(H,C)}
  </select>`}function z5(M){return/^(de|gsw)\b/.test(M)?"de":"en"}function E(M,H){return C=>(V,L={})=>{let e={en:M,de:H}[C][V];return(typeof e=="string"?e:e[L.count===1?0:1]).replace(/\{(\w+)\}/g,(t,i)=>L[i]?.toLocaleString(C)??"")}}var N=E({loading:"Loading",retry:"Try again",cancel:"Cancel",close:"Close",undo:"Undo",title:"Title",offline:"Home CoPilot is not reachable",offline_hint:"This reconnects by itself. If it lasts, check that its app or container runs, and look for a repair in Settings.",not_loaded:"Home CoPilot is not running",not_loaded_hint:"It may still be starting. Otherwise, check it under Settings, Devices & services.",unauthorized:"For administrators only",unauthorized_hint:"Ask an administrator of this home.",failed:"That did not work",show_more:"Show {count} more",page:"page {page}",carries_on:"Home CoPilot carries on with it in the background.",not_included:"It was saved to automations.yaml, but Home Assistant has not loaded it. Check that configuration.yaml has the line “automation: !include automations.yaml”.",floor:"Floor",floors:"Floors",zone:"Zone",zones:"Zones",area:"Area",areas:"Areas",place_gone:"“{name}” no longer exists, so the whole home is shown.",week_hours:"When it happens",week_hours_peak:"Most often on {day} around {time}"},{loading:"Wird geladen",retry:"Erneut versuchen",cancel:"Abbrechen",close:"Schließen",undo:"Rückgängig",title:"Titel",offline:"Home CoPilot ist nicht erreichbar",offline_hint:"Die Verbindung kommt von selbst zurück. Falls nicht, prüfe, ob die App oder der Container läuft, und sieh in den Einstellungen nach Reparaturen.",not_loaded:"Home CoPilot läuft nicht",not_loaded_hint:"Vielleicht startet es noch. Sieh sonst unter Einstellungen, Geräte & Dienste nach.",unauthorized:"Nur für Administratoren",unauthorized_hint:"Frag jemanden, der dieses Zuhause verwaltet.",failed:"Das hat nicht geklappt",show_more:"{count} weitere anzeigen",page:"Seite {page}",carries_on:"Home CoPilot macht im Hintergrund damit weiter.",not_included:"Sie wurde in automations.yaml gespeichert, aber Home Assistant hat sie nicht geladen. Prüfe, ob in configuration.yaml die Zeile „automation: !include automations.yaml“ steht.",floor:"Etage",floors:"Etagen",zone:"Zone",zones:"Zonen",area:"Bereich",areas:"Bereiche",place_gone:"„{name}“ gibt es nicht mehr, daher ist das ganze Zuhause zu sehen.",week_hours:"Wann es passiert",week_hours_peak:"Am häufigsten am {day} gegen {time}"});var R3=[["day",172800,86400],["hour",3600,3600],["minute",60,60]],G5=Date.UTC(2024,0,1),U5=new Map;function F3(M){let H=U5.get(M)??!!new Intl.DateTimeFormat(M,{hour:"numeric"}).resolvedOptions().hour12;return U5.set(M,H),H}var Z2=class{constructor(H){this.hass=H}get hasTwelveHours(){let{language:H,time_format:C}=this.hass.locale;return C==="12"||C!=="24"&&F3(C==="system"?void 0:H)}number(H,C={maximumFractionDigits:1}){return H.toLocaleString(this.hass.locale.language,C)}percent(H){return this.number(H,{style:"percent"})}bytes(H){let C=Math.ceil(H/1024);return C<1e3?this.amount(C,"kilobyte"):this.amount(C/1024,"megabyte")}duration(H){let[C,,V]=R3.find(([,L])=>H>=L)??["second",0,1];return this.amount(H/V,C)}date(H){return this.moment(H,{day:"numeric",month:"short"})}time(H){return this.moment(H,{hour:"numeric",minute:"2-digit"})}dateTime(H){return`${this.moment(H,{weekday:"short",day:"numeric",month:"short"})}, ${this.time(H)}`}weekday(H,C="short"){return this.moment(G5+H*864e5,{weekday:C,timeZone:"UTC"})}hour(H){return this.moment(G5+H*36e5,{hour:"numeric",timeZone:"UTC"})}amount(H,C){return this.number(H,{style:"unit",unit:C,maximumFractionDigits:1})}moment(H,C){let{locale:V,config:L}=this.hass;return new Date(H).toLocaleString(V.language,{timeZone:L.time_zone,hourCycle:this.hasTwelveHours?"h12":"h23",...C})}};var D3=u`:host{display:block;min-width:0;line-height:1.5;color:var(--primary-text-color);--copilot-tint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);--copilot-accent-text: var(--ha-color-on-primary-normal, var(--primary-color))}*{box-sizing:border-box}[hidden]{display:none!important}:focus-visible{outline:2px solid var(--primary-color);outline-offset:1px}h2,h3,h4,p,ul,ol,dl,dd{margin:0;padding:0;overflow-wrap:anywhere}ul,ol{list-style:none}h3,.heading{font-size:var(--ha-font-size-l, 16px);font-weight:var(--ha-font-weight-medium, 500);line-height:1.4}h4{margin-bottom:8px;font-size:var(--ha-font-size-s, 12px);font-weight:var(--ha-font-weight-medium, 500);color:var(--secondary-text-color)}ha-card:not(:defined){background:var(--ha-card-background, var(--card-background-color));border:var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));border-radius:var(--ha-card-border-radius, 12px)}ha-card{display:block}.card-title{padding:16px 16px 4px;font-size:var(--ha-card-header-font-size, var(--ha-font-size-2xl, 24px));font-weight:var(--ha-font-weight-normal, 400);line-height:1.35;color:var(--ha-card-header-color, var(--primary-text-color))}.secondary{color:var(--secondary-text-color)}.small{font-size:var(--ha-font-size-s, 12px)}.padded{padding:16px}.stack{display:flex;flex-direction:column;gap:12px}.row,.wrap{display:flex;align-items:center;gap:8px}.wrap{flex-wrap:wrap}.grow{flex:1;min-width:0}.divided>*+*{border-top:1px solid var(--divider-color)}.visually-hidden{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}`,$3=u`.icon{flex:none;width:24px;height:24px;fill:currentColor}ha-icon.icon{display:flex;--mdc-icon-size: 100%}.badge{display:grid;flex:none;place-items:center;width:40px;height:40px;border-radius:50%;color:var(--badge-color, var(--primary-color));background:color-mix(in srgb,currentColor 16%,transparent)}.badge.warning{--badge-color: var(--warning-color)}.badge.success{--badge-color: var(--success-color)}.badge.error{--badge-color: var(--error-color)}.badge.quiet{--badge-color: var(--secondary-text-color)}summary{list-style:none;cursor:pointer}summary::-webkit-details-marker{display:none}summary>.icon:last-child{color:var(--secondary-text-color);transition:rotate .15s}[open]>summary>.icon:last-child{rotate:180deg}.fold>summary{display:flex;align-items:center;gap:4px;width:fit-content;min-height:32px;color:var(--secondary-text-color)}.fold>summary>.icon{width:20px}blockquote{margin:4px 0 0;padding-inline-start:12px;border-inline-start:3px solid var(--divider-color);color:var(--secondary-text-color);white-space:pre-line;overflow-wrap:anywhere}button{padding:0;border:0;font:inherit;color:inherit;text-align:start;background:none;cursor:pointer}:disabled{opacity:.5;cursor:default}.button,.chip,.icon-button{display:inline-flex;align-items:center;justify-content:center;gap:6px;border-radius:20px;font-weight:var(--ha-font-weight-medium, 500);text-decoration:none}:is(.button,.chip,.icon-button):hover:not(:disabled){background-image:linear-gradient(var(--copilot-tint),var(--copilot-tint))}.button{flex:none;max-width:100%;min-height:40px;padding:0 12px;color:var(--copilot-accent-text)}:is(.button,.chip) .icon{width:18px;height:18px}.button:not(.plain){padding:0 16px}.button.filled,.chip[aria-pressed=true]{border-color:transparent;color:var(--copilot-accent-text);background-color:var(--ha-color-fill-primary-normal-resting, var(--copilot-tint))}.button.accent{color:var(--ha-color-on-primary-loud, #fff);background-color:var(--ha-color-fill-primary-loud-resting, var(--primary-color))}.button.danger{color:var(--ha-color-on-danger-loud, #fff);background-color:var(--ha-color-fill-danger-loud-resting, var(--error-color))}.icon-button{flex:none;width:40px;height:40px;color:var(--secondary-text-color)}.chip{min-height:32px;padding:4px 12px;border:1px solid var(--divider-color);border-radius:8px;font-weight:inherit;line-height:1.4;overflow-wrap:anywhere}.field{min-width:0;min-height:40px;padding:8px 12px;border:1px solid var(--outline-color, var(--divider-color));border-radius:10px;font:inherit;color:inherit;background:var(--card-background-color)}select.field{padding-inline-end:32px;text-overflow:ellipsis;appearance:none;background-image:conic-gradient(from -45deg at 50% 100%,var(--secondary-text-color) 90deg,transparent 0);background-position:right 12px center;background-size:10px 5px;background-repeat:no-repeat}.field:focus-visible{outline-offset:-1px}::placeholder{color:var(--secondary-text-color)}input{accent-color:var(--primary-color)}`,E3=u`.state{display:flex;flex:1;flex-direction:column;align-items:center;justify-content:center;gap:8px;padding:32px 24px;text-align:center;--badge-color: var(--secondary-text-color)}.state .badge{width:56px;height:56px}.state p{max-width:440px}.skeleton{display:grid;gap:12px;padding:24px 16px;animation:pulse 1s ease-in-out infinite alternate}.skeleton span{height:20px;border-radius:6px;background:var(--copilot-tint)}.skeleton :last-child{width:60%}@keyframes pulse{to{opacity:.4}}.spinner{flex:none;width:18px;height:18px;border:2px solid var(--copilot-tint);border-top-color:var(--primary-color);border-radius:50%;animation:spin .9s linear infinite}@keyframes spin{to{rotate:1turn}}.meter{height:6px;overflow:hidden;border-radius:3px;background:var(--copilot-tint)}.meter>span{display:block;height:100%;background:var(--primary-color);transition:width .3s}.notice{display:flex;gap:8px;padding:8px 12px;border-radius:8px;overflow-wrap:anywhere;background:color-mix(in srgb,var(--notice-color) 12%,transparent);--notice-color: var(--info-color)}.notice.warning{--notice-color: var(--warning-color)}.notice.error{--notice-color: var(--error-color)}.notice>.icon{width:20px;height:1.5em;color:var(--notice-color)}`,F=[D3,$3,E3];var _3=["language","locale","themes","user","connected","entities","devices","areas"];function S(M){return H=>{customElements.get(M)||customElements.define(M,H)}}var Z=class extends A1{constructor(){super(...arguments);this.hassListeners=new Set;this.redraws=0}redraw(){this.redraws++}get language(){return z5(this.hass.language)}get locale(){return{language:this.language,time_format:this.formats.hasTwelveHours?"12":"24"}}get isAdmin(){return this.hass.user?.is_admin??!1}get common(){return N(this.language)}get formats(){return new Z2(this.hass)}hassMatters(C){return _3.some(V=>C[V]!==this.hass[V])}shouldUpdate(C){if(!this.hass)return!1;for(let L of this.hassListeners)L();let V=C.get("hass");return!V||C.size>1||this.hassMatters(V)}};Z.styles=F,p([x({attribute:!1})],Z.prototype,"hass",2),p([s()],Z.prototype,"redraws",2);function b1(M,H,C){M.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function u2(M,H){b1(M,"hass-more-info",{entityId:H})}function Q5(M,H){return M.states[H]?.attributes.friendly_name??H}function B(M,H,C,V){let L=document.querySelector("home-assistant")??M;b1(L,"hass-notification",{id:V,message:H,action:C,duration:C?1e4:5e3})}var X=class extends Error{constructor(C,V){super(V);this.code=C}get mayPass(){return this.code==="offline"||this.code==="not_loaded"}};function k(M){if(M instanceof X)return M;if(M===3)return new X("offline","");let{code:H,message:C,error:V,body:L}=M??{};return L?k(L):typeof V=="object"?k(V):H===3?new X("offline",""):H==="unknown_command"?new X("not_loaded",""):new X(String(H??"failed"),C??V??"")}function K5(M){throw k(M)}function h(M,H,C){return M.callWS({...C,type:`home_copilot/${H}`}).catch(K5)}async function q5(M,H,C,V){let L={...C,type:`home_copilot/${H}`},e=await M.connection.subscribeMessage(V,L,{resubscribe:!1}).catch(K5);return()=>{e().catch(()=>{})}}var X2=1e4,Y2=class{constructor(){this.listeners=new Set}listen(H,C){this.listeners.add(C),H.connected?this.subscription??=this.start(H):(clearTimeout(this.retry),this.subscription=this.condition=void 0)}leave(H){this.listeners.delete(H),!this.listeners.size&&(clearTimeout(this.retry),this.subscription?.then(C=>C?.()),this.subscription=this.condition=void 0)}start(H){let C=L=>{if(this.subscription===V){this.condition=L;for(let e of this.listeners)e()}},V=q5(H,"subscribe_status",{},C).catch(()=>{this.subscription===V&&(this.retry=setTimeout(()=>this.subscription=this.start(H),X2)),C({connection:"not_loaded"})});return V}},Q=new Y2;function P(M,H,C,V){return o`<div class="state" role="status">
    <span class="badge">${c(M)}</span>
    <p class="heading">${H}</p>
    ${C?o`<p class="secondary">${C}</p>`:A} ${V}
  </div>`}function c2(M){return o`<div class="skeleton" role="progressbar" aria-label=${N(M)("loading")}>
    <span></span><span></span><span></span>
  </div>`}function j5(M,{code:H,message:C}){let V=N(M);return H==="unauthorized"?[L2,V(H),V("unauthorized_hint")]:H==="offline"||H==="not_loaded"?[n5,V(H),V(`${H}_hint`)]:[D2,V("failed"),C]}function Y5(M,H,C){let V=C&&H.code!=="unauthorized";return P(...j5(M,H),V?O(N(M)("retry"),C):A)}function K(M,H){return o`<div class="notice ${M}" role=${M==="error"?"alert":"note"}>
    ${c(M==="info"?A5:D2)}
    <div>${H}</div>
  </div>`}function I(M,H){let[,C,V]=j5(M,H);return V&&V===H.message?V:C}function S2(M,H){return H?K("error",I(M,H)):A}var W=class extends Z{constructor(){super(...arguments);this.heading="";this.confirm="";this.danger=!1;this.incomplete=!1;this.busy=!1}firstUpdated(){this.dialog.showModal()}disconnectedCallback(){super.disconnectedCallback(),this.hasUpdated&&this.dialog.close()}async run(){[this.busy,this.problem]=[!0,void 0];try{await this.action(),this.dialog.close()}catch(C){this.problem=k(C),this.dialog.open||B(this,`${this.confirm}: ${I(this.language,this.problem)}`)}this.busy=!1}leave(){this.busy&&B(this,this.common("carries_on")),this.dialog.close()}render(){let{busy:C}=this;return o`<dialog
      aria-labelledby="heading"
      aria-busy=${C}
      @cancel=${this.leave}
      @close=${()=>this.dispatchEvent(new Event("closed"))}
    >
      <h2 id="heading">${this.heading}</h2>
      <div class="stack"><slot></slot>${S2(this.language,this.problem)}</div>
      <footer class="wrap">
        ${C?o`<span class="spinner"></span>`:""}
        ${O(this.common(C?"close":"cancel"),()=>this.leave())}
        ${O(this.confirm,()=>this.run(),{look:this.danger?"danger":"accent",disabled:C||this.incomplete})}
      </footer>
    </dialog>`}};W.styles=[F,u`:host{display:contents}dialog{width:480px;max-width:calc(100vw - 24px);padding:24px 24px 16px;border:0;border-radius:var(--ha-dialog-border-radius, 24px);color:inherit;background:var(--ha-dialog-surface-background, var(--card-background-color));box-shadow:0 8px 32px #0000004d}dialog::backdrop{background:#0006}h2{margin-bottom:16px;font-size:var(--ha-font-size-xl, 20px);font-weight:var(--ha-font-weight-medium, 500);line-height:1.3}footer{justify-content:flex-end;margin:24px -8px 0}`],p([x()],W.prototype,"heading",2),p([x()],W.prototype,"confirm",2),p([x({type:Boolean})],W.prototype,"danger",2),p([x({type:Boolean})],W.prototype,"incomplete",2),p([x({attribute:!1})],W.prototype,"action",2),p([s()],W.prototype,"busy",2),p([s()],W.prototype,"problem",2),p([l2("dialog")],W.prototype,"dialog",2),W=p([S("home-copilot-dialog")],W);function w1({symbol:M,tone:H,title:C,facts:V,open:L,body:e}){return o`<details class="entry" ?open=${L}>
    <summary>
      <span class="badge ${H??""}">${M}</span>
      <span class="grow"><span class="title">${C}</span><span class="facts">${V}</span></span>
      ${c(J1)}
    </summary>
    <div class="stack">${e}</div>
  </details>`}function h2(M,H,C){let V=M.states[H.entity_id??""];return V?o`<ha-state-icon
        .hass=${M}
        .stateObj=${{...V,state:H.state??V.state}}
      ></ha-state-icon>`:c(C)}function X5(M,H){return[...new Set(H)].filter(C=>!!(C&&M.states[C])).map(C=>o`<button
          type="button"
          class="chip"
          @click=${V=>u2(V.target,C)}
        >
          ${Q5(M,C)}
        </button>`)}var B1=u`.entry{container-type:inline-size}.entry>summary{display:flex;align-items:center;gap:12px;padding:12px 16px;outline-offset:-2px}.entry:not([open])>summary:hover{background:color-mix(in srgb,var(--copilot-tint) 50%,transparent)}.entry .badge{align-self:flex-start}.title,.facts{display:block;line-height:1.4;overflow-wrap:anywhere}.title{font-weight:var(--ha-font-weight-medium, 500)}.facts{margin-top:2px;font-size:var(--ha-font-size-s, 12px);color:var(--secondary-text-color)}.entry>.stack{padding:0 16px 16px}.evidence{display:grid;gap:16px 32px}@container (min-width: 640px){.entry>.stack{padding-inline-start:68px}.evidence{grid-auto-columns:1fr;grid-auto-flow:column}}`;var N3=3e4,b=class{constructor(H,C){this.host=H;this.source=C;this.latest=0;this.loadIfStale=()=>{let{condition:H}=Q,C=H&&JSON.stringify([H.connection,H.status?.revision,this.host.locale,this.source.inputs?.()]);C!==this.loadedFor&&(this.loadedFor=C,C&&this.reload())};H.addController(this),H.hassListeners.add(()=>{H.isConnected&&(Q.listen(H.hass,this.loadIfStale),this.loadIfStale())})}get isBehind(){return this.shownFor!==JSON.stringify(this.source.inputs?.())}hostConnected(){this.host.redraw()}hostDisconnected(){Q.leave(this.loadIfStale),clearTimeout(this.retry),this.loadedFor=void 0}async reload(){clearTimeout(this.retry);let H=++this.latest,C=JSON.stringify(this.source.inputs?.()),V=await this.source.load().then(L=>({value:L,problem:void 0}),L=>({value:void 0,problem:k(L)}));if(H===this.latest){if(this.shownFor=C,{value:this.value,problem:this.problem}=V,this.host.isConnected&&(this.problem?.mayPass||this.source.isLive)){let L=this.problem?.mayPass?X2:N3;this.retry=setTimeout(()=>{this.reload()},L)}this.host.redraw()}}render(H){return this.problem?Y5(this.host.language,this.problem,()=>{this.reload()}):this.value===void 0?c2(this.host.language):H(this.value)}};function y(M,H,C,V){return o`<ha-card role="region" aria-label=${M}>
    <div class="row">
      <h2 class="card-title grow">${M}</h2>
      <div class="section-action">${V}</div>
    </div>
    ${H?o`<p class="hint secondary">${H}</p>`:A} ${C}
  </ha-card>`}function r1(M,H,C,V){return o`<li class="item">
    ${M}
    <div class="grow">
      <p>${H}</p>
      <p class="small secondary">${C.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="row">${V}</div>
  </li>`}var w=[F,u`:host{display:grid;grid-template-columns:minmax(0,1fr);gap:16px}ha-card{overflow:hidden}.section-action{padding:12px 12px 4px 0}.hint{padding:0 16px 8px}.tools{row-gap:12px;padding:8px 16px 12px}.tools .field{flex:1 1 160px}.tools input.field{flex-grow:3}.item{display:flex;align-items:center;gap:16px;min-height:60px;padding:8px 8px 8px 16px;line-height:1.4}.item>:first-child{flex:none;width:24px;color:var(--secondary-text-color)}.item>.row{gap:0}footer{padding:4px 8px;border-top:1px solid var(--divider-color)}label.row input{flex:none;width:18px;height:18px;margin:0 4px 0 0}label.stack{gap:4px}`];var P1=E({menu:"Sidebar toggle",settings:"Settings",graph:"Graph",suggestions:"Suggestions",ask:"Ask",things:"Things",habits:"Habits",documents:"Documents",zones:"Zones",data:"Stored data",range:"{first}–{last} of {total}",previous:"Previous page",next:"Next page",learning:"Still learning your home",empty:"Waiting for your home’s history",backfill:"Reading Home Assistant’s history: {share}",days:"{seen} of {wanted} days seen",missing:"Still missing",watching:"Possible habits, not proven yet ({count})"},{menu:"Seitenleiste umschalten",settings:"Einstellungen",graph:"Graph",suggestions:"Vorschläge",ask:"Fragen",things:"Dinge",habits:"Gewohnheiten",documents:"Dokumente",zones:"Zonen",data:"Daten",range:"{first}–{last} von {total}",previous:"Vorige Seite",next:"Nächste Seite",learning:"Ich lerne dein Zuhause noch kennen",empty:"Ich warte auf den Verlauf deines Zuhauses",backfill:"Der Verlauf von Home Assistant wird gelesen: {share}",days:"{seen} von {wanted} Tagen gesehen",missing:"Das fehlt noch",watching:"Mögliche Gewohnheiten, noch nicht belegt ({count})"});var J=20;function T1(M,H,C,V){if(C<=J&&!H)return A;let L=P1(M),e=Math.min(H+J,C);return o`<footer class="row" style="justify-content: flex-end">
    <span class="secondary" role="status">${L("range",{first:H+1,last:e,total:C})}</span>
    ${R(e5,L("previous"),()=>V(H-J),H===0)}
    ${R(C2,L("next"),()=>V(H+J),e===C)}
  </footer>`}var J5=E({heading:"What is stored about my home",hint:"It is stored on your own machine. Nothing goes elsewhere, except to a model server that you set.",stored_events:"changes",stored_entities:"entities",stored_days:"days of history",stored_habits:"habits",stored_bytes:"on disk",retention:"Habits are learned from the last {learn} days, and changes are kept for {keep} days.",no_retention:"Habits are learned from the last {learn} days, and changes are kept while there is room.",never:"Never stored: where people are beyond home or away, addresses, camera images, and your questions.",excluding:"To keep an entity, device or area out, pick it in the integration’s options, or give it the label aicp.rag.excluded.",excluded:["One excluded entity is hidden, and is erased after seven days.","{count} excluded entities are hidden, and are erased after seven days."],preferences:"Remembered preferences",things:"History in detail",areas:"Areas",devices:"Devices",entities:"Entities",search:"Search by name",no_match:"Nothing found",events:["{count} change","{count} changes"],habits:["{count} habit","{count} habits"],removed:"no longer in Home Assistant",forget:"Forget",forget_named:"Forget {name}",forget_heading:"Forget {name}?",forget_preference:"Forget this preference?",for_good:"This is erased at once, and cannot be undone. Home Assistant’s own history stays.",keep_learning:"Erase its past, and keep learning",keep_out:"Erase it with its documents, and keep it out from now on",everything:"Start afresh",everything_hint:"Erase all that is stored about your home. Learning then begins anew.",forget_everything:"Forget everything",everything_heading:"Forget everything?",understood:"I understand that all history, habits, decisions, preferences, zones and documents are erased",forgotten:"Forgotten",kept_out:"Kept out",kept_out_hint:"These were forgotten for good. Let one in again to learn from it from now on.",let_in:"Let in again",let_in_done:"{name} is recorded again from now on."},{heading:"Was über mein Zuhause gespeichert ist",hint:"Alles liegt auf deinem eigenen Rechner. Nichts geht nach außen, außer an einen Modellserver, den du einrichtest.",stored_events:"Änderungen",stored_entities:"Entitäten",stored_days:"Tage Verlauf",stored_habits:"Gewohnheiten",stored_bytes:"Speicherplatz",retention:"Gewohnheiten werden aus den letzten {learn} Tagen gelernt, Änderungen bleiben {keep} Tage gespeichert.",no_retention:"Gewohnheiten werden aus den letzten {learn} Tagen gelernt, und Änderungen bleiben, solange Platz ist.",never:"Nie gespeichert: wo Personen sind (nur zu Hause oder unterwegs), Adressen, Kamerabilder und deine Fragen.",excluding:"Um eine Entität, ein Gerät oder einen Bereich auszuschließen, wähle sie in den Optionen der Integration oder vergib das Label aicp.rag.excluded.",excluded:["Eine ausgeschlossene Entität ist verborgen und wird nach sieben Tagen gelöscht.","{count} ausgeschlossene Entitäten sind verborgen und werden nach sieben Tagen gelöscht."],preferences:"Gemerkte Vorlieben",things:"Der Verlauf im Einzelnen",areas:"Bereiche",devices:"Geräte",entities:"Entitäten",search:"Nach Namen suchen",no_match:"Nichts gefunden",events:["{count} Änderung","{count} Änderungen"],habits:["{count} Gewohnheit","{count} Gewohnheiten"],removed:"nicht mehr in Home Assistant",forget:"Vergessen",forget_named:"{name} vergessen",forget_heading:"{name} vergessen?",forget_preference:"Diese Vorliebe vergessen?",for_good:"Das wird sofort und endgültig gelöscht. Der Verlauf von Home Assistant selbst bleibt.",keep_learning:"Vergangenes löschen und weiter lernen",keep_out:"Samt seinen Dokumenten löschen und künftig ausschließen",everything:"Neu anfangen",everything_hint:"Lösche alles, was über dein Zuhause gespeichert ist. Das Lernen beginnt dann von vorn.",forget_everything:"Alles vergessen",everything_heading:"Alles vergessen?",understood:"Mir ist klar, dass Verlauf, Gewohnheiten, Entscheidungen, Vorlieben, Zonen und Dokumente gelöscht werden",forgotten:"Vergessen",kept_out:"Dauerhaft vergessen",kept_out_hint:"Lass etwas davon wieder zu, um ab jetzt wieder daraus zu lernen.",let_in:"Wieder zulassen",let_in_done:"{name} wird ab jetzt wieder aufgezeichnet."});var g2={areas:{icon:v5,id:"area_id"},devices:{icon:H2,id:"device_id"},entities:{icon:l5,id:"entity_id"}},t1=class extends Z{constructor(){super(...arguments);this.kind="areas";this.text="";this.offset=0;this.overview=new b(this,{load:()=>h(this.hass,"overview",{include_entities:!0,language:this.language})});this.keptOut=new b(this,{load:async()=>this.isAdmin?h(this.hass,"list_forgotten",{}):{forgotten:[]}})}get t(){return J5(this.language)}async forget({fields:C}){await h(this.hass,"forget",C),B(this,this.t("forgotten")),this.offset=0,await Promise.all([this.overview.reload(),this.keptOut.reload()])}async letIn({digest:C,name:V}){try{await h(this.hass,"let_in",{digest:C}),B(this,this.t("let_in_done",{name:V}))}catch(L){B(this,I(this.language,k(L)))}await Promise.all([this.overview.reload(),this.keptOut.reload()])}render(){let{t:C}=this,V=this.overview.value,L=this.keptOut.value?.forgotten,e=O(C("forget_everything"),()=>this.erasure={heading:C("everything_heading"),fields:{everything:!0}},{look:"danger"});return o`${y(C("heading"),C("hint"),this.overview.render(({stored:r})=>this.renderStored(r)))}
    ${V?.preferences.length?y(C("preferences"),"",this.renderPreferences(V)):A}
    ${L?.length?y(C("kept_out"),C("kept_out_hint"),this.renderKeptOut(L)):A}
    ${V?.forgettable?y(C("things"),"",this.renderThings(V.forgettable[this.kind])):A}
    ${V&&this.isAdmin?y(C("everything"),C("everything_hint"),o`<div class="tools">${e}</div>`):A}
    ${this.erasure?this.renderErasure(this.erasure):A}`}renderStored(C){let{t:V,formats:L}=this,e=(t,i)=>o`<div>
        <dt class="small secondary">${t}</dt>
        <dd>${i}</dd>
      </div>`;return o`<div class="tools stack">
      <dl>
        ${["events","entities","days","habits"].map(t=>e(V(`stored_${t}`),L.number(Math.round(C[t]))))}
        ${C.database_bytes===null?A:e(V("stored_bytes"),L.bytes(C.database_bytes))}
      </dl>
      <p>
        ${C.keep_days?V("retention",{learn:C.learn_days,keep:C.keep_days}):V("no_retention",{learn:C.learn_days})}
        ${V("never")}
      </p>
      <p>
        ${V("excluding")}
        ${C.excluded_entities?V("excluded",{count:C.excluded_entities}):A}
      </p>
    </div>`}forgetButton(C,V){return this.isAdmin?R(y1,this.t("forget_named",{name:C}),()=>this.erasure=V):A}renderPreferences({preferences:C}){return o`<ul class="divided">
      ${C.map(({id:V,text:L,user:e,at:r})=>{let t={heading:this.t("forget_preference"),about:L,fields:{preference_ids:[V]}};return r1(c(t5),L,[e,this.formats.date(r)],this.forgetButton(L,t))})}
    </ul>`}renderKeptOut(C){return o`<ul class="divided">
      ${C.map(V=>r1(c(g2[V.kind].icon),V.name,[V.entity_id],O(this.t("let_in"),()=>this.letIn(V))))}
    </ul>`}renderThings(C){let{t:V,offset:L}=this,e=this.text.trim().toLowerCase(),r=C.filter(({name:t,entity_id:i=""})=>`${t} ${i}`.toLowerCase().includes(e));return o`<div class="wrap tools">
        ${Object.keys(g2).map(t=>G(V(t),t===this.kind,()=>[this.kind,this.offset]=[t,0]))}
        ${Y(V("search"),t=>[this.text,this.offset]=[t,0])}
      </div>
      <ul class="divided">
        ${r.slice(L,L+J).map(t=>this.renderThing(t))}
      </ul>
      ${r.length?A:P(q,V("no_match"))}
      ${T1(this.language,L,r.length,t=>this.offset=t)}`}renderThing(C){let{t:V}=this,{id:L}=g2[this.kind],{name:e,events:r,habits:t}=C,i=[L==="device_id"?this.hass.areas[C.area_id??""]?.name:C.entity_id,V("events",{count:r}),t>0&&V("habits",{count:t}),C.removed&&V("removed")],a={heading:V("forget_heading",{name:e}),about:i.filter(Boolean).join(" · "),fields:{[`${L}s`]:[C[L]],keep_learning:!0}};return r1(this.symbolOf(C),e,i,this.forgetButton(e,a))}symbolOf({entity_id:C,area_id:V}){let L=g2[this.kind].icon;if(C)return h2(this.hass,{entity_id:C},L);let e=this.kind==="areas"&&this.hass.areas[V??""]?.icon;return e?o`<ha-icon .icon=${e}></ha-icon>`:c(L)}renderErasure(C){let{t:V}=this,{fields:L,isUnderstood:e=!1}=C,r=t=>o`<label class="row">
        <input
          type="radio"
          name="future"
          .checked=${L.keep_learning===t}
          @change=${()=>this.erasure={...C,fields:{...L,keep_learning:t}}}
        />
        ${V(t?"keep_learning":"keep_out")}
      </label>`;return o`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${C.heading}
      confirm=${V("forget")}
      ?incomplete=${L.everything&&!e}
      .action=${()=>this.forget(C)}
      @closed=${()=>this.erasure=void 0}
    >
      ${C.about?o`<p>${C.about}</p>`:A}
      ${"keep_learning"in L?[r(!0),r(!1)]:A}
      ${L.everything?h1(V("understood"),e,t=>this.erasure={...C,isUnderstood:t}):A}
      <p class="secondary">${V("for_good")}</p>
    </home-copilot-dialog>`}};t1.styles=[w,u`dl{display:grid;grid-template-columns:repeat(auto-fit,minmax(120px,1fr));gap:8px}dl>div{display:flex;flex-direction:column-reverse;padding:12px;border-radius:10px;background:var(--copilot-tint)}dd{font-size:var(--ha-font-size-2xl, 24px);line-height:1.2}`],p([s()],t1.prototype,"kind",2),p([s()],t1.prototype,"text",2),p([s()],t1.prototype,"offset",2),p([s()],t1.prototype,"erasure",2),t1=p([S("home-copilot-data")],t1);function f2(M,{file:H,page:C,section:V,text:L}){let e=[H,C&&N(M)("page",{page:C}),V];return o`<div>
    <p>${e.filter(Boolean).join(" · ")}</p>
    <blockquote class="small">${L.replace(/\n\s*\n/g,`
`)}</blockquote>
  </div>`}function O2(M,{documents:H}){return H.some(C=>C!==M&&C.file===M.file)?M.opening:void 0}async function C3(M,H,C){let V=new FormData;for(let[a,d]of Object.entries(C))d!==""&&V.append(a,`${d}`);V.append("file",H);let L=()=>Promise.reject(new X("offline","")),e=await M.fetchWithAuth("/api/home_copilot/documents",{method:"POST",body:V}).catch(L);if(!e.headers.get("Content-Type")?.includes("json"))throw new X("failed",`${e.status} ${e.statusText}`);let r=(await e.text().catch(L)).trim().split(`
`).at(-1)??"",{files:t,error:i}=JSON.parse(r);if(i)throw k(i);return t?.[0]??L()}var R1=class{constructor(H,C){this.host=H;this.send=C;this.submit=async H=>{H.preventDefault();let C=this.latest={contents:this.contents};this.host.redraw();try{C.reply=await this.send()}catch(V){C.problem=k(V)}this.host.redraw()}}get contents(){return this.host.library.documents.map(H=>H.document_id+H.indexed_at).join()}render(H){if(this.latest?.contents!==this.contents)return A;let{reply:C,problem:V}=this.latest;return V?o`<div class="tools">${S2(this.host.language,V)}</div>`:C?H(C):c2(this.host.language)}};var D=E({heading:"Documents",hint:"Manuals, invoices and notes. Questions are answered from them, with the page.",none:"No documents yet",none_hint:"An administrator can add manuals here.",pages:["{count} page","{count} pages"],private:"Private",share:"Share {file} with everyone",unshare:"Make {file} private",now_shared:"{file} is shared with everyone.",now_private:"{file} is now only for its uploader and admins.",remove:"Remove {file}",remove_heading:"Remove {file}?",remove_hint:"Answers no longer come from it. Your own copy of the file is not touched.",remove_confirm:"Remove",drop:"Drop files here",kinds:"PDF, Word, Markdown or text, up to {size} each",choose:"Choose files",add_heading:["Add this document?","Add these {count} documents?"],add_confirm:"Add",device:"About the device",no_device:"No particular device",collection:"Collection",share_tick:"Share with everyone",shared_hint:"Other accounts and voice satellites can quote it.",private_hint:"Only you and admins can see it. Voice satellites do not quote it.",replace_tick:"Replace the document of the same name",sending:"Sending {file}",reading:"Reading {file}",embedding:"Indexing {file}",added:"{file} was added.",updated:"{file} was replaced by this version.",unchanged:"{file} is here already.",too_large:"{file} is larger than {size}.",search_heading:"Search",search:"Search the documents",search_confirm:"Search",not_found:"That is not in the documents.",nearest:"The nearest passages",check_heading:"Checklist",check_hint:"Tests the documents against a list of criteria, and shows the passage for each.",checklist:"Checklist",own_checklist:"Your own (YAML)",own_text:"The checklist as YAML",document:"Document",all_documents:"All documents",check:"Run",met:"Met",not_met:"Not met",undecided:"Cannot tell"},{heading:"Dokumente",hint:"Anleitungen, Rechnungen und Notizen. Fragen werden daraus beantwortet, mit Seitenangabe.",none:"Noch keine Dokumente",none_hint:"Administratoren können hier Anleitungen hinzufügen.",pages:["{count} Seite","{count} Seiten"],private:"Privat",share:"{file} mit allen teilen",unshare:"{file} privat machen",now_shared:"{file} ist mit allen geteilt.",now_private:"{file} sehen jetzt nur noch Administratoren und wer es hochgeladen hat.",remove:"{file} entfernen",remove_heading:"{file} entfernen?",remove_hint:"Antworten kommen dann nicht mehr daraus. Deine eigene Datei bleibt unberührt.",remove_confirm:"Entfernen",drop:"Dateien hier ablegen",kinds:"PDF, Word, Markdown oder Text, je bis zu {size}",choose:"Dateien auswählen",add_heading:["Dieses Dokument hinzufügen?","Diese {count} Dokumente hinzufügen?"],add_confirm:"Hinzufügen",device:"Gehört zum Gerät",no_device:"Kein bestimmtes Gerät",collection:"Sammlung",share_tick:"Mit allen teilen",shared_hint:"Andere Konten und Sprachsatelliten können daraus zitieren.",private_hint:"Nur du und Administratoren sehen es. Sprachsatelliten zitieren nicht daraus.",replace_tick:"Das gleichnamige Dokument ersetzen",sending:"{file} wird gesendet",reading:"{file} wird gelesen",embedding:"{file} wird indexiert",added:"{file} wurde hinzugefügt.",updated:"{file} wurde durch diese Fassung ersetzt.",unchanged:"{file} ist schon vorhanden.",too_large:"{file} ist größer als {size}.",search_heading:"Suche",search:"Dokumente durchsuchen",search_confirm:"Suchen",not_found:"Das steht nicht in den Dokumenten.",nearest:"Die ähnlichsten Stellen",check_heading:"Checkliste",check_hint:"Prüft die Dokumente anhand einer Liste von Kriterien und zeigt zu jedem die Stelle.",checklist:"Checkliste",own_checklist:"Eigene (YAML)",own_text:"Die Checkliste als YAML",document:"Dokument",all_documents:"Alle Dokumente",check:"Prüfen",met:"Erfüllt",not_met:"Nicht erfüllt",undecided:"Nicht feststellbar"});var y2="";function H3(M){return M===null?{word:"undecided",symbol:V2,tone:"quiet"}:M?{word:"met",symbol:M5,tone:"success"}:{word:"not_met",symbol:r5,tone:"error"}}var p1=class extends Z{constructor(){super(...arguments);this.pickedDocument="";this.ownText="";this.check=new R1(this,()=>h(this.hass,"check_documents",{checklist:this.checklist===y2?this.ownText:this.checklist,document:this.documentId||void 0,language:this.language}))}get checklist(){return this.picked??this.library.checklists[0]?.name??y2}get documentId(){return this.library.documents.find(C=>C.document_id===this.pickedDocument)?.document_id??""}render(){let C=D(this.language),V=this.library.checklists.map(({name:r,title:t})=>[r,t??r]),L=this.library.documents.map(r=>[r.document_id,[r.file,O2(r,this.library)].filter(Boolean).join(" · ")]),e=o`<form class="wrap tools" @submit=${this.check.submit}>
        ${_(C("checklist"),[...V,[y2,C("own_checklist")]],this.checklist,r=>this.picked=r)}
        ${_(C("document"),[["",C("all_documents")],...L],this.documentId,r=>this.pickedDocument=r)}
        ${this.checklist===y2?o`<textarea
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
      ${this.check.render(({title:r,met:t,criteria:i})=>o`<h3 class="hint" role="status">${r}: ${C(H3(t).word)}</h3>
            <div class="divided">${i.map(a=>this.renderCriterion(a))}</div>`)}`;return y(C("check_heading"),C("check_hint"),e)}renderCriterion({title:C,met:V,value:L,reason:e,sources:r}){let{word:t,symbol:i,tone:a}=H3(V);return w1({symbol:c(i),tone:a,title:C,facts:[D(this.language)(t),L].filter(Boolean).join(" · "),body:o`<p>${e}</p>
        ${r.map(d=>f2(this.language,d))}`})}};p1.styles=[w,B1,u`.tools textarea.field{flex-basis:100%;font-family:var(--ha-font-family-code, monospace);resize:vertical}`],p([x({attribute:!1})],p1.prototype,"library",2),p([s()],p1.prototype,"picked",2),p([s()],p1.prototype,"pickedDocument",2),p1=p([S("home-copilot-checklist")],p1);var g1=class extends Z{constructor(){super(...arguments);this.text="";this.search=new R1(this,()=>h(this.hass,"search_documents",{text:this.text}))}render(){let C=D(this.language),V=o`<form class="wrap tools" @submit=${this.search.submit}>
        ${Y(C("search"),L=>this.text=L.trim())}
        <button class="button filled" ?disabled=${!this.text}>${C("search_confirm")}</button>
      </form>
      ${this.search.render(({results:L,found:e})=>{let r=o`<div class="stack">
          ${L.map(t=>f2(this.language,t))}
        </div>`;return o`<div class="stack tools">
          ${e?r:[K("info",C("not_found")),L.length?s2(C("nearest"),r):A]}
        </div>`})}`;return y(C("search_heading"),"",V)}};g1.styles=w,p([x({attribute:!1})],g1.prototype,"library",2),p([s()],g1.prototype,"text",2),g1=p([S("home-copilot-document-search")],g1);var I3=1e3,V3={device_id:"",collection:"",shared:!1,replace:!1},U=class extends Z{constructor(){super(...arguments);this.chosen=[];this.troubles=[];this.isDraggedOver=!1;this.fields=V3}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.poll)}updated(){clearTimeout(this.poll),(this.sending||this.library.indexing.length)&&(this.poll=setTimeout(()=>this.dispatchEvent(new Event("stale")),I3))}choose(C){this.sending||([this.chosen,this.fields]=[[...C??[]],V3],this.picker.value="")}async sendAll(C){this.troubles=[];for(let V of C)this.sending=V.name,this.troubles=[...this.troubles,...await this.send(V)];this.sending=void 0,this.dispatchEvent(new Event("stale"))}async send(C){let V=D(this.language),{file_bytes:L}=this.library.limits;if(C.size>L)return[["error",V("too_large",{file:C.name,size:this.formats.bytes(L)})]];try{let{status:e,error:r,warnings:t}=await C3(this.hass,C,this.fields);return e==="failed"?[["error",r?.message]]:(B(this,V(e,{file:C.name})),t.map(i=>["warning",i]))}catch(e){return[["error",`${C.name}: ${I(this.language,k(e))}`]]}}onDrag(C){C.preventDefault(),this.isDraggedOver=C.type==="dragover",C.type==="drop"&&this.choose(C.dataTransfer?.files)}render(){let C=D(this.language),{limits:V,indexing:L}=this.library,e=L.map(({file:r,step:t,done:i,total:a})=>({label:C(t,{file:r}),share:a&&i/a}));return this.sending&&!e.length&&e.push({label:C("sending",{file:this.sending}),share:null}),o`<div class="stack tools">
        <div
          class="drop wrap ${this.isDraggedOver?"over":""}"
          @dragover=${this.onDrag}
          @dragleave=${this.onDrag}
          @drop=${this.onDrag}
        >
          <span class="badge">${c(a5)}</span>
          <div class="grow">
            <p>${C("drop")}</p>
            <p class="small secondary">${C("kinds",{size:this.formats.bytes(V.file_bytes)})}</p>
          </div>
          ${O(C("choose"),()=>this.picker.click(),{look:"filled",disabled:!!this.sending})}
          <input
            type="file"
            hidden
            multiple
            accept=${V.extensions.join(",")}
            @change=${()=>this.choose(this.picker.files)}
          />
        </div>
        ${e.map(({label:r,share:t})=>o`<p class="row"><span class="spinner"></span>${r}</p>
              ${t===null?A:x2(r,t)}`)}
        <div class="stack" role="status" ?hidden=${!this.troubles.length}>
          ${this.troubles.map(r=>K(...r))}
        </div>
      </div>
      ${this.chosen.length?this.renderQuestion():A}`}renderQuestion(){let C=D(this.language),{chosen:V,fields:L,hass:e}=this,r=a=>this.fields={...L,...a},t=this.library.documents.some(({file:a,collection:d})=>d===(L.collection||"default")&&V.some(({name:n})=>n===a)),i=Object.values(e.devices).map(({id:a,name:d,name_by_user:n,area_id:m})=>{let l=[n??d,e.areas[m??""]?.name];return[a,l.filter(Boolean).join(" · ")]}).filter(([,a])=>a).sort(([,a],[,d])=>a.localeCompare(d));return o`<home-copilot-dialog
      .hass=${e}
      heading=${C("add_heading",{count:V.length})}
      confirm=${C("add_confirm")}
      .action=${()=>{this.sendAll(V)}}
      @closed=${()=>this.chosen=[]}
    >
      <p>${V.map(a=>a.name).join(", ")}</p>
      <label class="stack">
        <span class="small secondary">${C("device")}</span>
        ${_(C("device"),[["",C("no_device")],...i],L.device_id,a=>r({device_id:a,shared:L.shared||!!a}))}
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
      ${h1(C("share_tick"),L.shared,a=>r({shared:a}))}
      <p class="small secondary">${C(L.shared?"shared_hint":"private_hint")}</p>
      ${t?h1(C("replace_tick"),L.replace,a=>r({replace:a})):A}
    </home-copilot-dialog>`}};U.styles=[w,u`.drop{gap:12px;padding:16px;border:1px dashed var(--outline-hover-color, var(--divider-color));border-radius:12px}.drop .grow{flex-basis:180px}.over{border-color:var(--primary-color);background:var(--copilot-tint)}`],p([x({attribute:!1})],U.prototype,"library",2),p([s()],U.prototype,"chosen",2),p([s()],U.prototype,"sending",2),p([s()],U.prototype,"troubles",2),p([s()],U.prototype,"isDraggedOver",2),p([l2("[type=file]")],U.prototype,"picker",2),p([s()],U.prototype,"fields",2),U=p([S("home-copilot-uploader")],U);var F1=class extends Z{constructor(){super(...arguments);this.library=new b(this,{load:()=>h(this.hass,"list_documents",{language:this.language})})}async removeDocument({document_id:C}){await h(this.hass,"remove_document",{document:C}),await this.library.reload()}async toggleSharing({document_id:C,shared:V,file:L}){try{await h(this.hass,"share_document",{document:C,shared:!V}),B(this,D(this.language)(V?"now_private":"now_shared",{file:L}))}catch(e){B(this,I(this.language,k(e)))}await this.library.reload()}render(){let C=D(this.language),{hass:V}=this,L=this.lastLoaded=this.library.value??this.lastLoaded,e=!this.library.value?.documents.length;return o`${y(C("heading"),C("hint"),this.library.render(r=>this.renderLibrary(r)))}
    ${L?o`<home-copilot-document-search
              ?hidden=${e}
              .hass=${V}
              .library=${L}
            ></home-copilot-document-search>
            <home-copilot-checklist
              ?hidden=${e}
              .hass=${V}
              .library=${L}
            ></home-copilot-checklist>`:A}
    ${this.doomed?this.renderRemoval(this.doomed):A}`}renderLibrary(C){let V=D(this.language),L=o`<ul class="divided">
      ${C.documents.map(e=>this.renderDocument(e,C))}
    </ul>`;return this.isAdmin?o`<home-copilot-uploader
        .hass=${this.hass}
        .library=${C}
        @stale=${()=>this.library.reload()}
      ></home-copilot-uploader
      >${L}`:C.documents.length?L:P(L5,V("none"),V("none_hint"))}renderDocument(C,V){let L=D(this.language),{file:e,pages:r,shared:t}=C,i=[O2(C,V),C.tied_to,!t&&L("private"),V.collections.length>1&&C.collection,r&&L("pages",{count:r}),this.formats.bytes(C.size_bytes),this.formats.date(C.indexed_at)],a=R(y1,L("remove",{file:e}),()=>this.doomed=C),d=R(t?H5:L2,L(t?"unshare":"share",{file:e}),()=>this.toggleSharing(C));return r1(c(C.type==="pdf"?o5:i5),e,i,this.isAdmin?o`${d}${a}`:A)}renderRemoval(C){let V=D(this.language);return o`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${V("remove_heading",{file:C.file})}
      confirm=${V("remove_confirm")}
      .action=${()=>this.removeDocument(C)}
      @closed=${()=>this.doomed=void 0}
    >
      <p class="secondary">${C.opening}</p>
      <p>${V("remove_hint")}</p>
    </home-copilot-dialog>`}};F1.styles=w,p([s()],F1.prototype,"doomed",2),F1=p([S("home-copilot-documents")],F1);var L3=(M,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(M[L],L);return V},f1=n1(class extends j{constructor(M){if(super(M),M.type!==L1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],e=[],r=0;for(let t of M)L[r]=V?V(t,r):r,e[r]=C(t,r),r++;return{values:e,keys:L}}render(M,H,C){return this.dt(M,H,C).values}update(M,[H,C,V]){let L=Y1(M),{values:e,keys:r}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=r,e;let t=this.ut??=[],i=[],a,d,n=0,m=L.length-1,l=0,v=e.length-1;for(;n<=m&&l<=v;)if(L[n]===null)n++;else if(L[m]===null)m--;else if(t[n]===r[l])i[l]=d1(L[n],e[l]),n++,l++;else if(t[m]===r[v])i[v]=d1(L[m],e[v]),m--,v--;else if(t[n]===r[v])i[v]=d1(L[n],e[v]),M1(M,i[v+1],L[n]),n++,v--;else if(t[m]===r[l])i[l]=d1(L[m],e[l]),M1(M,L[n],L[m]),m--,l++;else if(a===void 0&&(a=L3(r,l,v),d=L3(t,n,m)),a.has(t[n]))if(a.has(t[m])){let f=d.get(r[l]),T=f!==void 0?L[f]:null;if(T===null){let a1=M1(M,L[n]);d1(a1,e[l]),i[l]=a1}else i[l]=d1(T,e[l]),M1(M,L[n],T),L[f]=null;l++}else v2(L[m]),m--;else v2(L[n]),n++;for(;l<=v;){let f=M1(M,i[v+1]);d1(f,e[l]),i[l++]=f}for(;n<=m;){let f=L[n++];f!==null&&v2(f)}return this.ut=r,e1(M,i),$}});function M3({trigger:M,conditions:H,action:C}){return[M,...H,C].flatMap(V=>V.entity_id??[])}var W3=["floor","zone","area"];function D1(M){return h(M,"list_zones",{})}function e3({zones:M,areas:H}){return[...M.map(({zone_id:C,name:V,kind:L})=>({key:`zone:${C}`,id:C,name:V,kind:L==="floor"?L:"zone"})),...H.map(({area_id:C,name:V})=>({key:`area:${C}`,id:C,name:V,kind:"area"}))]}function z3(M,{name:H,kind:C}){return`${H} (${N(M)(C)})`}function r3(M,H){let C=V=>H.some(L=>L!==V&&G3(L,V.name));return W3.map(V=>({heading:N(M)(`${V}s`),choices:H.filter(L=>L.kind===V).map(L=>[L.key,C(L)?z3(M,L):L.name])}))}function G3(M,H){return M.name.toLowerCase()===H.toLowerCase()}var m1=class extends Z{constructor(){super(...arguments);this.examples=[]}render(){let{examples:C,lanes:V,period:L,formats:e}=this;if(!C.length)return A;let r=[...C.map(({at:n})=>n),...L?[L.start,L.end]:[]].map(Date.parse),[t,i]=[Math.min(...r),Math.max(...r)],a=({at:n})=>o`<i
        style="left: ${100*(Date.parse(n)-t)/(i-t||1)}%"
        title=${e.dateTime(n)}
      ></i>`,d=(n,m)=>{let l=C.filter(v=>!!v.action_at===m);return o`<p class="label"><span>${n}</span><b>${e.number(l.length)}×</b></p>
        <div class="lane ${m===!!V.followedIsBad?"bad":"good"}" aria-hidden="true">
          ${l.map(a)}
        </div>`};return o`<h4>${V.heading}</h4>
      ${d(V.followed,!0)} ${d(V.alone,!1)}
      <p class="axis"><span>${e.date(t)}</span><span>${e.date(i)}</span></p>`}};m1.styles=[F,u`p{display:flex;justify-content:space-between;font-size:var(--ha-font-size-s, 12px);line-height:16px}b{font-weight:var(--ha-font-weight-medium, 500)}.lane{position:relative;height:24px;margin:2px 0 6px;border-inline:6px solid transparent;border-radius:6px;background:var(--copilot-tint)}i{position:absolute;inset-block:4px;width:3px;margin-left:-1px;border-radius:2px;background:var(--success-color)}.bad i{background:var(--error-color)}.axis{font-size:11px;line-height:12px;color:var(--secondary-text-color)}`],p([x({attribute:!1})],m1.prototype,"examples",2),p([x({attribute:!1})],m1.prototype,"lanes",2),p([x({attribute:!1})],m1.prototype,"period",2),m1=p([S("home-copilot-timeline")],m1);var U3=[0,1,2,3,4,5,6],Q3=[0,6,12,18],t3=.25,$1=class extends Z{constructor(){super(...arguments);this.counts=[]}render(){let C=Math.max(0,...this.counts);if(!C)return A;let{formats:V,common:L}=this,e=this.counts.indexOf(C),r=L("week_hours_peak",{day:V.weekday(Math.floor(e/24),"long"),time:V.hour(e%24)}),t=(i,a,d)=>a?o`<i
            class="seen"
            style="opacity: ${t3+(1-t3)*a/C}"
            title="${i} ${V.hour(d)}: ${a}×"
          ></i>`:o`<i></i>`;return o`<h4>${L("week_hours")}</h4>
      <div class="week" role="img" aria-label=${r}>
        ${U3.map(i=>{let a=V.weekday(i),d=this.counts.slice(i*24,(i+1)*24);return o`<span>${a}</span>${d.map((n,m)=>t(a,n,m))}`})}
        <span></span>${Q3.map(i=>o`<span class="hour">${V.hour(i)}</span>`)}
      </div>`}};$1.styles=[F,u`.week{display:grid;grid-template-columns:auto repeat(24,1fr);gap:2px;font-size:11px;line-height:12px;color:var(--secondary-text-color)}span{padding-inline-end:4px}.hour{grid-column:span 6;padding-top:2px;white-space:nowrap}i{border-radius:2px;background:var(--copilot-tint)}.seen{background:var(--primary-color)}`],p([x({attribute:!1})],$1.prototype,"counts",2),$1=p([S("home-copilot-week-hours")],$1);var k2=E({heading:"Habits",hint:"What your household does again and again, the most reliable first.",search:"Search habits",place:"Zone or area",everywhere:"Whole home",all:"All",active:"By hand",automated:"Automated",unconfirmed:"Unconfirmed",faded:"Faded",learn:"Learn now",learning:"Learning",none:"No habits yet",none_hint:"They appear here once something has happened often enough to be more than chance.",no_match:"No habit matches",tally:"{hits} of {chances} times ({share})",last_seen:"last on {date}",examples:"The latest chances",happened:"It happened",missed:"It did not"},{heading:"Gewohnheiten",hint:"Was in deinem Haushalt immer wieder geschieht, das Verlässlichste zuerst.",search:"Gewohnheiten durchsuchen",place:"Zone oder Bereich",everywhere:"Ganzes Zuhause",all:"Alle",active:"Von Hand",automated:"Automatisiert",unconfirmed:"Unbestätigt",faded:"Verblasst",learn:"Jetzt lernen",learning:"Lernt",none:"Noch keine Gewohnheiten",none_hint:"Sie erscheinen hier, sobald etwas zu oft geschehen ist, um Zufall zu sein.",no_match:"Keine Gewohnheit passt",tally:"{hits} von {chances} Mal ({share})",last_seen:"zuletzt am {date}",examples:"Die letzten Gelegenheiten",happened:"Es geschah",missed:"Es geschah nicht"});var i3={active:void 0,automated:"success",unconfirmed:"quiet",faded:"quiet"},K3=250,i1=class extends Z{constructor(){super(...arguments);this.filter={};this.isLearning=!1;this.listing=new b(this,{load:()=>this.load(),inputs:()=>this.filter});this.places=[]}async load(){let{filter:C}=this,{place:V,offset:L=0,...e}=C;this.places=e3(await D1(this.hass));let r=this.places.find(({key:i})=>i===V?.key),t=await h(this.hass,"list_habits",{...e,...r&&{[r.kind==="area"?"area_id":"zone_id"]:r.id},...this.locale,offset:L,limit:J});return C!==this.filter||(V&&!r?(this.narrowTo({place:void 0}),this.gone=V.name):L&&L>=t.total&&this.narrowTo({})),t}narrowTo(C){this.filter={...this.filter,offset:0,...C},this.gone=void 0}search(C){clearTimeout(this.typing),this.typing=setTimeout(()=>this.narrowTo({text:C.trim()||void 0}),K3)}async learn(){this.isLearning=!0;let C=await h(this.hass,"learn",{}).then(({summary:V})=>V,V=>I(this.language,k(V)));this.isLearning=!1,B(this,C)}render(){let C=k2(this.language),{places:V,gone:L}=this,e=[["",C("everywhere")],...r3(this.language,V)],r=a=>this.narrowTo({place:V.find(d=>d.key===a)}),t=O(C(this.isLearning?"learning":"learn"),()=>this.learn(),{disabled:this.isLearning}),i=o`<div class="wrap tools">
        ${Y(C("search"),a=>this.search(a))}
        ${_(C("place"),e,this.filter.place?.key??"",r)}
      </div>
      ${L?o`<div class="hint">${K("info",this.common("place_gone",{name:L}))}</div>`:A}
      ${this.listing.render(a=>this.renderListing(a))}`;return y(C("heading"),C("hint"),i,this.isAdmin?t:A)}renderListing({habits:C,total:V,counts:L}){let e=k2(this.language),{status:r,text:t,place:i,offset:a=0}=this.filter,d=Object.keys(i3).filter(n=>L[n]||n===r);return d.length?o`<div class="wrap hint">
        ${G(e("all"),!r,()=>this.narrowTo({status:void 0}))}
        ${d.map(n=>G(`${e(n)} (${L[n]})`,n===r,()=>this.narrowTo({status:n})))}
      </div>
      <div class="divided">
        ${f1(C,({id:n})=>n,n=>this.renderHabit(n))}
      </div>
      ${V?A:P(q,e("no_match"))}
      ${T1(this.language,a,V,n=>{this.narrowTo({offset:n}),this.scrollIntoView()})}`:t||i?P(q,e("no_match")):P($2,e("none"),e("none_hint"))}renderHabit(C){let V=k2(this.language),{hass:L,formats:e}=this,{action:r,evidence:t,status:i}=C,{hits:a,chances:d,last_seen:n}=t,m=[i!=="active"&&V(i),C.area,d>0&&V("tally",{hits:a,chances:d,share:e.percent(a/d)}),n&&V("last_seen",{date:e.date(n)})];return w1({symbol:h2(L,r,$2),tone:i3[i],title:C.rule,facts:m.filter(Boolean).join(" · "),body:o`<div class="evidence">
          <home-copilot-week-hours .hass=${L} .counts=${t.week_hours}></home-copilot-week-hours>
          <home-copilot-timeline
            .hass=${L}
            .examples=${t.examples}
            .lanes=${{heading:V("examples"),followed:V("happened"),alone:V("missed")}}
          ></home-copilot-timeline>
        </div>
        <div class="wrap">${X5(L,M3(C))}</div>`})}};i1.styles=[w,B1],p([s()],i1.prototype,"filter",2),p([s()],i1.prototype,"isLearning",2),p([s()],i1.prototype,"gone",2),p([s()],i1.prototype,"places",2),i1=p([S("home-copilot-habits")],i1);var E1=class extends Z{constructor(){super(...arguments);this.open=!1;this.overview=new b(this,{load:()=>h(this.hass,"overview",this.locale),inputs:()=>Q.condition?.backfill_percent})}render(){let C=this.overview.value?.learning;if(!C||C.state==="ready")return A;let V=P1(this.language),{days_observed:L,days_needed:e,missing:r,watching:t}=C,i=Q.condition?.backfill_percent,a=Math.round(L+e),[d,n]=typeof i=="number"?[V("backfill",{share:this.formats.percent(i/100)}),i/100]:[e>0&&V("days",{seen:Math.round(L),wanted:a}),L/a],m=l=>o`<ul>
        ${l.map(v=>o`<li>${v}</li>`)}
      </ul>`;return o`<ha-card>
      ${w1({symbol:c(m5),title:V(C.state),facts:d?o`${d}${x2(d,n)}`:r[0]?.message,open:this.open,body:o`${C.seen.length?o`<p>${C.seen.join(" ")}</p>`:A}
        ${r.length?o`<div>
                <h4>${V("missing")}</h4>
                ${m(r.map(({message:l})=>l))}
              </div>`:A}
        ${t.length?s2(V("watching",{count:t.length}),m(t.map(l=>l.description))):A}`})}
    </ha-card>`}};E1.styles=[F,B1,u`ha-card{margin-bottom:16px;overflow:hidden}.meter{margin-top:6px}ul{padding-inline-start:18px;list-style:disc}`],p([x({type:Boolean})],E1.prototype,"open",2),E1=p([S("home-copilot-learning")],E1);var o3=n1(class extends j{constructor(){super(...arguments),this.key=A}render(M,H){return this.key=M,H}update(M,[H,C]){return H!==this.key&&(e1(M),this.key=H),C}});var b2="/home-copilot/things",a3={appliances:"devices",climate:"radiator",energy:"flash-outline",rooms:"floor-plan",media:"television",people:"account-outline",lights:"lightbulb-outline",openings:"door",sensors:"motion-sensor",other:"power-plug-outline"},w2=Object.keys(a3),q3={washer:"washing-machine",dryer:"tumble-dryer",dishwasher:"dishwasher",oven:"stove",hob:"pot-steam-outline",microwave:"microwave",coffee_machine:"coffee-maker-outline",kettle:"kettle-outline",fridge:"fridge-outline",freezer:"snowflake",vacuum:"robot-vacuum",mower:"robot-mower-outline",boiler:"water-boiler",heat_pump:"heat-pump-outline",thermostat:"thermostat",cooling:"snowflake",fan:"fan",gas:"fire",water:"water-outline",solar:"solar-power",home_battery:"home-battery-outline",car:"car-outline",car_charger:"ev-station",outdoors:"tree-outline",speaker:"speaker",internet:"web",router:"router-wireless",phone:"cellphone",blind:"window-shutter",window:"window-closed-variant",lock:"lock-outline",room_sensor:"thermometer",leak_sensor:"water-alert-outline",smoke_alarm:"smoke-detector-outline"};function B2(M,{kind:H,category:C,area_id:V}){let L=H==="room"?M.areas[V??""]?.icon:null;return c(L?.startsWith("mdi:")?L:`mdi:${q3[H]??a3[C]}`)}function P2({name:M,kind_name:H,area:C}){return[H,C].filter(V=>V?.toLowerCase()!==M.toLowerCase())}function o1(M){return`${b2}/${encodeURIComponent(M)}`}async function A3(M,H,C){return(await h(M,"set_thing",{thing_id:H,...C})).id}function _1(M,H,C){if(C&&/^[A-Z]{3}$/.test(C)&&!/CF$/.test(C))return M.number(H,{style:"currency",currency:C});let V=Math.abs(H),L=V>=100||C==="%"?0:V>=10?1:2;return`${M.number(H,V<.1?{maximumSignificantDigits:2}:{maximumFractionDigits:L})} ${C??""}`.trim()}var g=E({heading:"Things",hint:"What your entities stand for. Questions, figures and findings build on this, so correct what is wrong.",search:"Search things",everywhere:"Whole home",category:"Category",all:"All",appliances:"Appliances",climate:"Heating and air",energy:"Energy and water",rooms:"Rooms and outdoors",media:"Media and network",people:"People",lights:"Lights",openings:"Doors, windows and blinds",sensors:"Sensors",other:"Plugs and other devices",none:"No things yet",none_hint:"Appliances, rooms and meters appear here once Home Assistant has some.",no_match:"Nothing matches",by_name:"by its name",corrected:"corrected",dismissed:"dismissed",questions:"Open questions",more_questions:["One more follows.","{count} more follow."],admin_answers:"An administrator can answer this.",yes:"Yes",no:"No",something_else:"Something else",back:"All things",gone:"There is no such thing",lacks:"A source is missing, so sums that need it are not known: {names}",past:"History",today:"Today",yesterday:"Yesterday",week:"7 days",month:"30 days",unknown:"not known",no_data:"No data",partly:"data for {share} of the time",times:["once","{count} times"],run_count:["1 run","{count} runs"],mean:"{name}, mean",range:"{low} to {high}",zones:"By machine and zone",consumers:"By device",not_tracked:"Counted within the untracked rest, or within another device",runs:"Runs",start:"Start",length:"Duration",energy_used:"Energy",cost:"Cost",zoom:"Show this run",goes_on:"{length} so far",at_least:"at least {length}",health:"Health",online:"Online",offline:"Offline",offline_since:"Offline since {time}",online_unknown:"Whether it is online is not known",no_dropouts:"No drop-outs in this period",dropouts:["1 drop-out in this period; offline for {length}","{count} drop-outs in this period; offline for {length}"],battery:"Battery at {level}",battery_fine:"The battery is fine",battery_low:"The battery is low",days_left:["It lasts about 1 more day","It lasts about {count} more days"],battery_changed:"It was changed on {date}",update:"An update is available",sources:"Sources",no_sources:"No entity tells anything of it.",parts:"Parts",entities:["1 entity","{count} entities"],detach:"Detach {name}",edit:"Edit",edit_heading:"Edit {name}",dismiss:"It is no such thing",reset:"Undo corrections",reset_hint:"The name, kind and sources of {name} go back to what was recognised.",was_reset:"Corrections undone",saved:"Saved",save:"Save",name:"Name",kind:"Kind",aspect:"What it tells",choose:"What does it tell?",add_source:"Add source",change_source:"Change source: {name}",source_of:"Source: {name}",source_hint:"Tick one, or none if it has no such source.",sources_hint:"Tick all that count together, or none if it has no such source.",search_entities:"Search entities",more_entities:"{count} more. Search to find them.",no_entity:"No entity fits"},{heading:"Dinge",hint:"Wofür deine Entitäten stehen. Antworten, Zahlen und Befunde bauen darauf auf. Korrigiere also, was falsch ist.",search:"Dinge durchsuchen",everywhere:"Ganzes Zuhause",category:"Kategorie",all:"Alle",appliances:"Haushaltsgeräte",climate:"Heizung und Luft",energy:"Energie und Wasser",rooms:"Räume und draußen",media:"Medien und Netzwerk",people:"Personen",lights:"Lampen",openings:"Türen, Fenster und Rollläden",sensors:"Sensoren",other:"Steckdosen und andere Geräte",none:"Noch keine Dinge",none_hint:"Geräte, Räume und Zähler erscheinen hier, sobald Home Assistant welche hat.",no_match:"Nichts passt",by_name:"nach dem Namen",corrected:"korrigiert",dismissed:"verworfen",questions:"Offene Fragen",more_questions:["Eine weitere folgt.","{count} weitere folgen."],admin_answers:"Ein Administrator kann das beantworten.",yes:"Ja",no:"Nein",something_else:"Etwas anderes",back:"Alle Dinge",gone:"Dieses Ding gibt es nicht",lacks:"Eine Quelle fehlt, daher sind Summen unbekannt, die sie brauchen: {names}",past:"Verlauf",today:"Heute",yesterday:"Gestern",week:"7 Tage",month:"30 Tage",unknown:"unbekannt",no_data:"Keine Daten",partly:"Daten für {share} der Zeit",times:["einmal","{count}-mal"],run_count:["1 Lauf","{count} Läufe"],mean:"{name}, Mittel",range:"{low} bis {high}",zones:"Nach Gerät und Zone",consumers:"Nach Gerät",not_tracked:"Im nicht erfassten Rest oder in einem anderen Gerät mitgezählt",runs:"Läufe",start:"Beginn",length:"Dauer",energy_used:"Energie",cost:"Kosten",zoom:"Diesen Lauf zeigen",goes_on:"bisher {length}",at_least:"mindestens {length}",health:"Zustand",online:"Online",offline:"Offline",offline_since:"Offline seit {time}",online_unknown:"Ob es online ist, ist unbekannt",no_dropouts:"Keine Aussetzer in diesem Zeitraum",dropouts:["1 Aussetzer in diesem Zeitraum; {length} offline","{count} Aussetzer in diesem Zeitraum; {length} offline"],battery:"Batterie bei {level}",battery_fine:"Die Batterie ist in Ordnung",battery_low:"Die Batterie ist schwach",days_left:["Sie hält noch etwa 1 Tag","Sie hält noch etwa {count} Tage"],battery_changed:"Sie wurde am {date} gewechselt",update:"Ein Update ist verfügbar",sources:"Quellen",no_sources:"Keine Entität sagt etwas darüber.",parts:"Teile",entities:["1 Entität","{count} Entitäten"],detach:"{name} abtrennen",edit:"Bearbeiten",edit_heading:"{name} bearbeiten",dismiss:"Das ist es nicht",reset:"Korrekturen zurücknehmen",reset_hint:"Name, Art und Quellen von {name} werden wieder so, wie sie erkannt wurden.",was_reset:"Korrekturen zurückgenommen",saved:"Gespeichert",save:"Speichern",name:"Name",kind:"Art",aspect:"Was sie angibt",choose:"Was gibt sie an?",add_source:"Quelle hinzufügen",change_source:"Quelle ändern: {name}",source_of:"Quelle: {name}",source_hint:"Wähle eine, oder keine, wenn es keine solche Quelle hat.",sources_hint:"Wähle alle, die zusammen zählen, oder keine, wenn es keine solche Quelle hat.",search_entities:"Entitäten durchsuchen",more_entities:"{count} weitere. Die Suche findet sie.",no_entity:"Keine Entität passt"});var j3=30,z=class extends Z{constructor(){super(...arguments);this.added="";this.sought="";this.choices=new b(this,{load:()=>h(this.hass,"thing_choices",{thing_id:this.thing.id,aspect:this.chosen||null,...this.locale}),inputs:()=>this.chosen})}get chosen(){return this.aspect===""?this.added:this.aspect}get sources(){return this.thing.aspects.find(({aspect:V})=>V===this.chosen)?.sources.map(({entity_id:V})=>V)??[]}get said(){let{thing:C,chosen:V,picked:L,sources:e}=this;if(V!==void 0)return!L||String([...L].sort())===String([...e].sort())?void 0:{sources:{[V]:L}};let r=this.name?.trim()===C.name?void 0:this.name?.trim(),t=this.kind===C.kind?void 0:this.kind;return r===""||!(r??t)?void 0:{name:r,kind:t}}render(){let C=g(this.language),{said:V,thing:L,aspect:e}=this,r=L.aspects.find(t=>t.aspect===e)?.name;return o`<home-copilot-dialog
      .hass=${this.hass}
      heading=${r?C("source_of",{name:r}):C(e===""?"add_source":"edit_heading",{name:L.name})}
      confirm=${C("save")}
      ?incomplete=${!V}
      .action=${()=>V&&this.save(V)}
      @closed=${()=>this.dispatchEvent(new Event("closed"))}
    >
      ${e===void 0?this.renderName():A}
      ${this.choices.render(t=>e===void 0?this.renderKind(t):this.renderSources(t))}
    </home-copilot-dialog>`}renderName(){return o`<label class="stack">
      <span class="small secondary">${g(this.language)("name")}</span>
      <input
        class="field"
        maxlength="100"
        .value=${this.name??this.thing.name}
        @input=${C=>this.name=C.target.value}
      />
    </label>`}renderKind({kinds:C}){let V=g(this.language);if(!C.length)return A;let L=w2.map(e=>({heading:V(e),choices:C.filter(r=>r.category===e).map(({key:r,name:t})=>[r,t])}));return o`<label class="stack">
      <span class="small secondary">${V("kind")}</span>
      ${_(V("kind"),L,this.kind??this.thing.kind,e=>this.kind=e)}
    </label>`}renderSources({aspects:C,entities:V}){let L=g(this.language),e=C.filter(({key:i})=>!this.thing.aspects.some(({aspect:a})=>a===i)),r=[["",L("choose")],...e.map(({key:i,name:a})=>[i,a])],t=i=>[this.added,this.picked]=[i,void 0];return o`${this.aspect===""?_(L("aspect"),r,this.added,t):A}
    ${this.chosen?this.renderEntities(V,C.find(({key:i})=>i===this.chosen)?.several):A}`}renderEntities(C,V=!1){let L=g(this.language),e=this.picked??this.sources,r=this.sought.toLowerCase().split(/\s+/),t=C.filter(({entity_id:d,name:n,area:m})=>{let l=`${n} ${m??""} ${d}`.toLowerCase();return e.includes(d)||r.every(v=>l.includes(v))}),i=t.filter(({entity_id:d},n)=>n<j3||e.includes(d)),a=(d,n)=>this.picked=n?[...V?e:[],d]:e.filter(m=>m!==d);return o`<p class="small secondary">${L(V?"sources_hint":"source_hint")}</p>
      <div class="row">${Y(L("search_entities"),d=>this.sought=d)}</div>
      <div class="entities stack">
        ${f1(i,({entity_id:d})=>d,({entity_id:d,name:n,area:m})=>h1(o`<span class="grow"
                >${n}<br /><span class="small secondary">${m?`${m} · `:""}${d}</span></span
              >`,e.includes(d),l=>a(d,l)))}
        ${t.length>i.length?o`<p class="small secondary">${L("more_entities",{count:t.length-i.length})}</p>`:A}
        ${t.length?A:o`<p class="secondary">${L("no_entity")}</p>`}
      </div>`}};z.styles=[w,u`:host{display:contents}.entities{height:min(320px,36vh);padding:2px;overflow-y:auto;overflow-wrap:anywhere;line-height:1.3}`],p([x({attribute:!1})],z.prototype,"thing",2),p([x({attribute:!1})],z.prototype,"aspect",2),p([x({attribute:!1})],z.prototype,"save",2),p([s()],z.prototype,"name",2),p([s()],z.prototype,"kind",2),p([s()],z.prototype,"added",2),p([s()],z.prototype,"picked",2),p([s()],z.prototype,"sought",2),z=p([S("home-copilot-thing-editor")],z);var N1=class{constructor(H,C){this.host=H;this.done=C}get language(){return this.host.language}get isAllowed(){return this.host.hass.user?.is_admin??!1}say(H,C){return this.save(H,C).catch(V=>B(this.host,I(this.language,k(V))))}edit(H,C){this.editing={thing:H,aspect:C},this.host.redraw()}renderDialog(){if(!this.editing)return A;let{thing:H,aspect:C}=this.editing;return o`<home-copilot-thing-editor
      .hass=${this.host.hass}
      .thing=${H}
      .aspect=${C}
      .save=${V=>this.save(H,V)}
      @closed=${()=>{this.editing=void 0,this.host.redraw()}}
    ></home-copilot-thing-editor>`}async save(H,C){let V=await A3(this.host.hass,H.id,C),L=!H.corrected&&V===H.id&&!C.detach,e=()=>this.say({...H,corrected:!0},{reset:!0});B(this.host,g(this.language)(C.reset?"was_reset":"saved"),L?{text:N(this.language)("undo"),action:e}:void 0,"home-copilot-correction"),await this.done(V,H.id)}};function T2(M,H,{subject:C=!1}={}){let{guess:V}=H;if(!V)return A;let L=g(M.language),e=o`<a href=${o1(H.id)}>${H.name}</a>${H.area?` · ${H.area}`:""}`;return o`<div class="question wrap" role="group" aria-label="${H.name}: ${V.question}">
    <span class="badge warning">${c(V2)}</span>
    <div class="grow">
      <h3>${V.question}</h3>
      ${C?o`<p>${e}</p>`:A}
      <p class="small secondary">${V.reason} ${M.isAllowed?"":L("admin_answers")}</p>
    </div>
    <div class="wrap" ?hidden=${!M.isAllowed}>
      ${O(L("yes"),()=>M.say(H,{kind:V.kind}),{look:"filled"})}
      ${O(L("no"),()=>M.say(H,{dismissed:!0}))}
      ${O(L("something_else"),()=>M.edit(H))}
    </div>
  </div>`}var R2=u`.cards{display:grid;grid-template-columns:minmax(0,1fr);gap:16px}p>a,.bars a{color:var(--copilot-accent-text)}.question{gap:8px 12px;padding:12px 16px 16px}.question>.grow{flex-basis:220px}.question>.wrap{margin-inline-start:auto}`;var n3=6e4,J2=1440*n3,Y3=[1,5,15,30,60,180,360,1440,7*1440].map(M=>M*n3),X3=7,J3=.82,C0=.3;function H0(M){let H=10**Math.floor(Math.log10(M));return H*([1,2,2.5,5].find(C=>C*H>=M)??10)}function V0({points:M,aspect:H}){let C=[...M.flatMap(a=>a??[]),...H.endsWith("power")?[0]:[]],[V,L]=[Math.min(...C),Math.max(...C)],e=H0(Math.max(L-V,1)/4),r=Math.floor(V/e),t=Math.max(Math.ceil(L/e),r+1),i=Array.from({length:t-r+1},(a,d)=>(t-d)*e);return{bottom:r*e,top:t*e,ticks:i}}var I1=class extends Z{render(){let H=g(this.language),{formats:C,details:V}=this,{spans:L,times:e,unknown:r}=V,t=V.curve?.points.some(Boolean)?V.curve:void 0;if(!t&&!e[0]?.known_seconds)return A;let[i,a]=[Date.parse(V.start),Date.parse(V.end)],d=v=>Math.min(100,1e5*v/(a-i)),n=(v,f)=>f.map(([T,a1])=>K2`<rect class=${v} x=${d(T)} width=${Math.max(C0,d(a1)-d(T))} height="100">
          <title>${C.dateTime(i+T*1e3)} – ${C.time(i+a1*1e3)}</title></rect>`),m=t&&V0(t),l={line:t?.name,on:e[0]?.name,unknown:r.length>0&&H("no_data")};return o`<div
        class="chart ${t?"":"flat"}"
        role="img"
        aria-label="${Object.values(l).filter(Boolean).join(", ")}: ${C.dateTime(i)} – ${C.dateTime(a)}"
      >
        <div class="scale">
          ${m?.ticks.map(v=>o`<span>${_1(C,v,t?.unit??null)}</span>`)}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          ${n("unknown",r)} ${n("on",L)}
          ${t&&m?this.renderLine(t,m,d):A}
        </svg>
        <div class="axis">${this.renderAxis(i,a)}</div>
      </div>
      <div class="wrap small secondary" aria-hidden="true">
        ${Object.entries(l).map(([v,f])=>f?o`<span class="key ${v}">${f}</span>`:A)}
      </div>`}renderAxis(H,C){let V=Y3.find(t=>(C-H)/t<=X3)??C-H,L=Date.parse(`${this.details.start.slice(0,19)}Z`),e=Math.min(V,J2),r=H+Math.ceil(L/e)*e-L;return Array.from({length:Math.ceil((H+J3*(C-H)-r)/V)},(t,i)=>{let a=r+i*V,d=V<J2?this.formats.time(a):this.formats.date(a+J2/2);return o`<span style="margin-left: ${100*(a-H)/(C-H)}%">${d}</span>`})}renderLine(H,{bottom:C,top:V,ticks:L},e){let r=d=>100*(V-d)/(V-C),t=H.aspect.endsWith("power"),[i,a]=["",""];return H.points.forEach((d,n)=>{if(!d)return;let[m,l,v]=d,[f,T]=[e(n*H.step_seconds),e((n+1)*H.step_seconds)],a1=r(t?-m>v?m:v:l);i+=`${H.points[n-1]?`V${a1}`:`M${f} ${a1}`}H${T}`,t&&(a+=`M${f} ${r(0)}V${r(l)}H${T}V${r(0)}Z`)}),K2`<path class="grid" d=${L.map(d=>`M0 ${r(d)}H100`).join("")}></path>
      <path class="area" d=${a}></path><path class="line" d=${i}></path>`}};I1.styles=[F,u`:host{--on: color-mix(in srgb, var(--warning-color) 35%, transparent);--unknown: color-mix(in srgb, var(--secondary-text-color) 25%, transparent)}.chart{display:grid;grid-template:180px auto / auto minmax(0,1fr);row-gap:8px;margin:8px 0;font-size:11px;line-height:12px;white-space:nowrap;color:var(--secondary-text-color)}.flat{grid-template-rows:32px auto}.flat,.flat+.wrap{--on: var(--warning-color)}.flat svg{background:var(--copilot-tint)}.scale{display:flex;justify-content:space-between;flex-direction:column;margin:-6px 0;text-align:end}.scale span{padding-inline-end:8px}.axis{display:grid;grid-column:2;grid-template-columns:100%;margin-top:-8px;overflow:hidden}.axis span{grid-area:1 / 1;padding:6px 0 0 3px;border-left:1px solid var(--divider-color)}svg{width:100%;height:100%;overflow:visible}path{fill:none;vector-effect:non-scaling-stroke;pointer-events:none}.grid{stroke:var(--divider-color)}.area{fill:var(--primary-color);opacity:.35}.line{--key: var(--primary-color);stroke:var(--key);stroke-width:1.25}.on{--key: var(--on)}.unknown{--key: var(--unknown)}rect{fill:var(--key)}.wrap{column-gap:16px}.key:before{content:"";display:inline-block;width:10px;height:10px;margin-inline-end:6px;border-radius:2px;background:var(--key)}@container (max-width: 500px){.axis :nth-child(2n){display:none}}`],p([x({attribute:!1})],I1.prototype,"details",2),I1=p([S("home-copilot-thing-curve")],I1);var L0=.98,F2=class{constructor(H,C,V){this.details=H;this.formats=C;this.t=g(V),this.seconds=(Date.parse(H.end)-Date.parse(H.start))/1e3}tiles(){let{t:H,formats:C,seconds:V}=this,{times:L,ranges:e,amounts:r,run_count:t}=this.details,i=(d,n,m,l)=>o`<div>
        <dt class="small secondary">${d}</dt>
        <dd class=${n?"heading":"secondary"}>${n??H("unknown")}</dd>
        <dd class="small secondary">
          ${[l,n&&m<L0&&H("partly",{share:C.percent(m)})].filter(Boolean).join(" · ")}
        </dd>
      </div>`,a=(d,n)=>d==="running"&&t!==null?H("run_count",{count:t}):n!==null&&H("times",{count:n});return o`<dl class="tiles">
      ${L.map(d=>i(d.name,this.duration(d.seconds),d.known_seconds/V,a(d.key,d.times)))}
      ${Object.values(r).map(d=>i(d.name,this.amount(d),d.known))}
      ${e.map(({name:d,minimum:n,mean:m,maximum:l,unit:v,known_seconds:f})=>i(H("mean",{name:d}),m===null?null:_1(C,m,v),f/V,n!==null&&l!==null&&H("range",{low:C.number(n),high:_1(C,l,v)})))}
    </dl>`}bars(){let{t:H,formats:C}=this,{zones:V,consumers:L}=this.details,e=[...V.map(({key:r,name:t,seconds:i})=>({id:r,name:t,share:(i??0)/this.seconds,text:this.duration(i)})),...L.map(({id:r,used:t,share:i,tracked:a})=>({id:r,name:a?t.name:`${t.name} *`,share:(i??0)/100,text:[this.amount(t),i!==null&&C.percent(i/100)].filter(Boolean).join(" · ")||null}))];return e.length?o`<div class="bars">
      <h4>${H(V.length?"zones":"consumers")}</h4>
      <ul class="stack">
        ${e.map(({id:r,name:t,share:i,text:a})=>o`<li>
              <div class="row">
                <span class="grow"><a href=${o1(r)}>${t}</a></span
                >${a??H("unknown")}
              </div>
              <div class="meter"><span style="width: ${100*i}%"></span></div>
            </li>`)}
        ${L.some(({tracked:r})=>!r)?o`<li class="small secondary">* ${H("not_tracked")}</li>`:A}
      </ul>
    </div>`:A}runs(H,C){let{t:V,formats:L}=this,e=this.details.runs?.slice(0,H)??[];if(!e.length)return A;let[r,t]=[e.some(a=>a.energy!==null),e.some(a=>a.cost!==null)],i=(a,d,n=!1)=>o`<td>${a===null?"–":this.amount({value:a,unit:d,estimate:n})}</td>`;return o`<table aria-label=${V("runs")}>
      <tr class="small secondary">
        <th>${V("start")}</th>
        <th>${V("length")}</th>
        ${r?o`<th>${V("energy_used")}</th>`:A}
        ${t?o`<th>${V("cost")}</th>`:A}
      </tr>
      ${e.map(a=>{let d=this.duration(a.seconds)??"";return o`<tr>
          <td>
            <button type="button" title=${V("zoom")} @click=${()=>C(a)}>
              ${L.dateTime(a.start)}
            </button>
          </td>
          <td>${a.end?a.complete?d:V("at_least",{length:d}):V("goes_on",{length:d})}</td>
          ${r?i(a.energy,"kWh"):A}
          ${t?i(a.cost,a.currency,a.cost_is_estimate):A}
        </tr>`})}
    </table>`}health(){let{t:H,formats:C}=this,{connection:V,battery:L,updates:e}=this.details.health,{online:r,offline_since:t,dropouts:i,offline_seconds:a}=V??{};return[r===!0&&H("online"),r===!1&&(t?H("offline_since",{time:C.dateTime(t)}):H("offline")),r===null&&H("online_unknown"),i===0&&r&&H("no_dropouts"),i&&H("dropouts",{count:i,length:this.duration(a??0)??""}),L&&(L.level===null?!L.low&&H("battery_fine"):H("battery",{level:C.percent(L.level/100)})),L?.low&&H("battery_low"),typeof L?.days_left=="number"&&H("days_left",{count:L.days_left}),L?.changed_at&&H("battery_changed",{date:C.date(L.changed_at)}),e.length>0&&H("update")].filter(d=>typeof d=="string")}amount({value:H,unit:C,estimate:V}){return H===null?null:`${V?"≈ ":""}${_1(this.formats,H,C)}`}duration(H){if(H===null)return null;if(H&&H<60)return`${H} s`;let C=Math.round(H/60);return C<60?`${C} min`:`${Math.floor(C/60)} h ${C%60} min`}};var d3={today:0,yesterday:1,week:6,month:29},M0=12e4,p3=Object.keys(d3);function m3(M,H){let C=Date.parse(new Date().toLocaleDateString("sv",{timeZone:H})),V=L=>new Date(C-L*864e5).toISOString().slice(0,16);return{start:V(d3[M]),end:M==="yesterday"?V(0):void 0}}function l3(M){let[H,C]=[Date.parse(M.start),M.end?Date.parse(M.end):Date.now()],V=Math.max(M0,(C-H)/4);return{start:new Date(H-V).toISOString(),end:M.end?new Date(C+V).toISOString():void 0}}var C5=10,C1=class extends Z{constructor(){super(...arguments);this.thingId="";this.period="week";this.runsShown=C5;this.isResetting=!1;this.details=new b(this,{load:()=>this.load(m3(this.period,this.hass.config.time_zone)),inputs:()=>this.period,isLive:!0});this.closeUp=new b(this,{load:async()=>this.zoomed?this.load(l3(this.zoomed)):null,inputs:()=>this.zoomed});this.corrector=new N1(this,async(C,V)=>{if(C===V)return this.details.reload();this.isConnected&&(history.replaceState(history.state,"",C?o1(C):b2),b1(window,"location-changed",{replace:!0}))})}load(C){return h(this.hass,"thing_details",{thing_id:this.thingId,...C,...this.locale})}firstUpdated(){this.renderRoot.querySelector("a")?.focus()}render(){let C=g(this.language),L=this.details.problem?.code==="unknown_thing"?P(q,C("gone")):this.details.render(e=>this.renderDetails(e));return o`<div><a class="button plain" href=${b2}>${c(V5)}${C("back")}</a></div>
      ${this.details.value?L:o`<ha-card>${L}</ha-card>`} ${this.corrector.renderDialog()}`}renderDetails(C){let V=g(this.language),{thing:L}=C,e=new F2(C,this.formats,this.language),r=e.health(),t=C.curve??[...C.times,...C.ranges,...Object.keys(C.amounts)][0],i=O(V("add_source"),()=>this.corrector.edit(L,""),{icon:M2}),a=o`<ul class="content">
      ${r.map(d=>o`<li>${d}</li>`)}
    </ul>`;return o`${this.renderHead(L)}
    ${t?y(V("past"),"",this.renderPast(C,e)):A}
    ${y(V("sources"),"",this.renderAspects(L),this.isAdmin?i:A)}
    ${r.length?y(V("health"),"",a):A}
    ${L.parts.length>1?y(V("parts"),"",this.renderParts(L)):A}
    ${this.isResetting?this.renderReset(L):A}`}renderHead(C){let V=g(this.language),{corrector:L}=this,e=["plug","switch","device"].includes(C.kind),r=C.lacks?.map(({name:t})=>t).join(", ");return o`<ha-card>
      <div class="stack padded">
        <div class="row head">
          <span class="badge">${B2(this.hass,C)}</span>
          <div class="grow">
            <h2>${C.name}</h2>
            <p class="secondary">
              ${[...P2(C),C.corrected&&V("corrected")].filter(Boolean).join(" · ")}
            </p>
          </div>
        </div>
        <p>${C.reason}</p>
        ${r?K("warning",V("lacks",{names:r})):A}
        <div class="wrap" ?hidden=${!this.isAdmin}>
          ${O(V("edit"),()=>L.edit(C),{look:"filled",icon:W1})}
          ${C.dismissed||e?A:O(V("dismiss"),()=>L.say(C,{dismissed:!0}))}
          ${C.corrected?O(V("reset"),()=>this.isResetting=!0):A}
        </div>
      </div>
      ${T2(L,C)}
    </ha-card>`}renderPast(C,V){let L=g(this.language),{zoomed:e}=this,r=a=>[this.period,this.zoomed,this.runsShown]=[a,void 0,C5],t=a=>{this.zoomed=a,this.renderRoot.querySelector(".periods")?.scrollIntoView({block:"nearest"})},i=Math.min((C.runs?.length??0)-this.runsShown,5*C5);return o`<div class="stack content" aria-busy=${this.details.isBehind||this.closeUp.isBehind}>
      <div class="wrap periods">
        ${p3.map(a=>G(L(a),a===this.period,()=>r(a)))}
        ${e?G(`${this.formats.dateTime(e.start)} ✕`,!0,()=>this.zoomed=void 0):A}
      </div>
      <home-copilot-thing-curve
        .hass=${this.hass}
        .details=${(e&&this.closeUp.value)??C}
      ></home-copilot-thing-curve>
      ${V.tiles()} ${V.bars()} ${V.runs(this.runsShown,t)}
      ${i>0?O(this.common("show_more",{count:i}),()=>this.runsShown+=i):A}
    </div>`}renderAspects(C){let V=g(this.language);return C.aspects.length?o`<ul class="divided">
      ${C.aspects.map(({aspect:L,name:e,text:r,sources:t})=>o`<li class="aspect">
            <p><span class="small secondary">${e}</span><br />${r??V("unknown")}</p>
            <ul>
              ${t.map(({entity_id:i,name:a,reason:d},n)=>o`<li>
                    ${this.hass.states[i]?o`<button type="button" title=${i} @click=${()=>u2(this,i)}>${a}</button>`:a}
                    ${d===t[n+1]?.reason?A:o`<p class="small secondary">${d}</p>`}
                  </li>`)}
            </ul>
            ${this.isAdmin?R(W1,V("change_source",{name:e}),()=>this.corrector.edit(C,L)):A}
          </li>`)}
    </ul>`:o`<p class="content secondary">${V("no_sources")}</p>`}renderParts(C){let V=g(this.language);return o`<ul class="divided">
      ${C.parts.map(({name:L,entity_ids:e})=>o`<li class="row part">
            <p class="grow">
              ${L}<br /><span class="small secondary">${V("entities",{count:e.length})}</span>
            </p>
            ${this.isAdmin?R("mdi:link-off",V("detach",{name:L}),()=>this.corrector.say(C,{detach:e.slice(0,1)})):A}
          </li>`)}
    </ul>`}renderReset(C){let V=g(this.language);return o`<home-copilot-dialog
      .hass=${this.hass}
      heading=${V("reset")}
      confirm=${this.common("undo")}
      .action=${()=>this.corrector.save(C,{reset:!0})}
      @closed=${()=>this.isResetting=!1}
    >
      <p>${V("reset_hint",{name:C.name})}</p>
    </home-copilot-dialog>`}};C1.styles=[w,R2,u`:host>:first-child{margin:-4px 0 -8px}.head{gap:12px}.head h2,.card-title{font-size:var(--ha-font-size-xl, 20px);font-weight:var(--ha-font-weight-normal, 400);line-height:1.3}.head h2{font-size:var(--ha-font-size-2xl, 24px)}.question{border-top:1px solid var(--divider-color)}.content{padding:8px 16px 16px}[aria-busy=true]>:not(.periods){opacity:.4}.periods{scroll-margin:64px}.tiles{display:grid;grid-template-columns:repeat(auto-fill,minmax(130px,1fr));gap:8px}.tiles>div{padding:8px 12px;border-radius:8px;background:var(--copilot-tint)}.bars{margin-top:8px}.bars a{text-decoration:none}table{border-collapse:collapse;font-variant-numeric:tabular-nums}th,td{padding:8px 0 8px 8px;font-weight:inherit;text-align:end}td{border-top:1px solid var(--divider-color)}tr>:first-child{padding-inline-start:0;text-align:start}:is(td,.aspect li)>button{color:var(--copilot-accent-text);overflow-wrap:anywhere}.aspect,.part{padding:8px 8px 8px 16px;line-height:1.4}.aspect{display:grid;grid-template-columns:minmax(0,2fr) minmax(0,3fr) auto;align-items:center;gap:8px}`],p([x()],C1.prototype,"thingId",2),p([s()],C1.prototype,"period",2),p([s()],C1.prototype,"zoomed",2),p([s()],C1.prototype,"runsShown",2),p([s()],C1.prototype,"isResetting",2),C1=p([S("home-copilot-thing")],C1);var e0=250,r0=3,l1=class extends Z{constructor(){super(...arguments);this.thingId="";this.filter={};this.areas=[];this.listing=new b(this,{load:()=>this.load(),inputs:()=>[this.filter,!this.thingId],isLive:!0});this.questions=new b(this,{load:()=>h(this.hass,"list_things",{unsure:!0,limit:r0,...this.locale}),inputs:()=>!this.thingId});this.corrector=new N1(this,async()=>{await Promise.all([this.questions.reload(),this.listing.reload()])})}async load(){let{filter:C}=this;this.areas=(await D1(this.hass)).areas;let V=this.areas.find(r=>r.area_id===C.area_id)?.area_id,L=await h(this.hass,"list_things",{...C,area_id:V,...this.locale,limit:J}),e=C.offset&&C.offset>=L.total;return C===this.filter&&(V!==C.area_id||e)&&this.narrowTo({area_id:V}),L}narrowTo(C){this.filter={...this.filter,offset:0,...C}}search(C){clearTimeout(this.typing),this.typing=setTimeout(()=>this.narrowTo({text:C.trim()||void 0}),e0)}updated(C){let V=C.get("thingId");V&&!this.thingId&&this.renderRoot.querySelector(`.item[href="${o1(V)}"]`)?.focus()}render(){let C=g(this.language),{thingId:V}=this,L=[["",C("everywhere")],...this.areas.map(r=>[r.area_id,r.name])],e=o`<div class="wrap tools">
        ${Y(C("search"),r=>this.search(r))}
        ${_(this.common("area"),L,this.filter.area_id??"",r=>this.narrowTo({area_id:r||void 0}))}
      </div>
      ${this.listing.render(r=>this.renderListing(r))}`;return o`<div class="cards" ?hidden=${!!V}>
        ${this.renderQuestions()} ${y(C("heading"),C("hint"),e)}
      </div>
      ${V?o3(V,o`<home-copilot-thing .hass=${this.hass} .thingId=${V}></home-copilot-thing>`):A}
      ${this.corrector.renderDialog()}`}renderQuestions(){let C=g(this.language),{things:V=[],total:L=0}=this.questions.value??{};return L?y(C("questions"),L>V.length&&C("more_questions",{count:L-V.length}),o`<div class="divided">
        ${f1(V,({id:e})=>e,e=>T2(this.corrector,e,{subject:!0}))}
      </div>`):A}renderListing({things:C,total:V,counts:L}){let e=g(this.language),{category:r,text:t,area_id:i,offset:a=0}=this.filter,d=w2.filter(v=>L[v]||v===r);if(!d.length)return t||i?P(q,e("no_match")):P(H2,e("none"),e("none_hint"));let n=v=>`${e(v)} (${L[v]})`,m=[["",e("all")],...d.map(v=>[v,n(v)])],l=v=>this.narrowTo({category:d.find(f=>f===v)});return o`<div class="hint narrow">${_(e("category"),m,r??"",l)}</div>
      <div class="wrap hint chips">
        ${m.map(([v,f])=>G(f,v===(r??""),()=>l(v)))}
      </div>
      ${d.map(v=>{let f=C.filter(T=>T.category===v);return f.length?o`<h3>${e(v)}</h3>
          <ul>
            ${f1(f,({id:T})=>T,T=>this.renderThing(T))}
          </ul>`:A})}
      ${V?A:P(q,e("no_match"))}
      ${T1(this.language,a,V,v=>{this.narrowTo({offset:v}),this.scrollIntoView()})}`}renderThing(C){let V=g(this.language),L=t=>C.aspects.find(({aspect:i})=>i===t)?.value,e=L("online")==="off"?"warning":L("running")==="on"?"":"quiet",r=[...P2(C),C.dismissed?V("dismissed"):C.corrected?V("corrected"):C.ground==="name"&&V("by_name")];return o`<li>
      <a class="item" href=${o1(C.id)}>
        <span class="badge ${e}">${B2(this.hass,C)}</span>
        <div class="grow">
          <p>${C.name}</p>
          <p class="small secondary">${r.filter(Boolean).join(" · ")}</p>
        </div>
        <p class="gist small">${C.gist.map(t=>o`<span>${t}</span>`)}</p>
        ${c(C2)}
      </a>
    </li>`}};l1.styles=[w,R2,u`:host{gap:0}ha-card>h3{padding:12px 16px 4px}ul:last-of-type{margin-bottom:8px}a.item{gap:12px;min-height:56px;color:inherit;text-decoration:none;outline-offset:-2px}a.item:hover{background:var(--copilot-tint)}.item>.badge{width:40px;color:var(--badge-color, var(--primary-color))}.item>.icon{color:var(--secondary-text-color)}.gist{display:grid;max-width:30%;text-align:end}.narrow{display:none}@container (max-width: 600px){.narrow{display:grid}.chips{display:none}}`],p([x()],l1.prototype,"thingId",2),p([s()],l1.prototype,"filter",2),p([s()],l1.prototype,"areas",2),l1=p([S("home-copilot-things")],l1);var X1=E({heading:"Zones",hint:"A zone is a group of areas that you can ask about, and that has a mood of its own. Each floor is one.",none:"No zones yet",none_hint:"Add one here, or put your areas on floors in Home Assistant.",floor:"Floor",add:"Add zone",edit:"Edit {name}",delete:"Delete {name}",name:"Name",areas:"Areas",save:"Save",delete_heading:"Delete {name}?",delete_hint:"Its areas and their history stay.",delete_confirm:"Delete",taken:"There is a zone of this name already."},{heading:"Zonen",hint:"Eine Zone ist eine Gruppe von Bereichen, nach der du fragen kannst und die eine eigene Stimmung hat. Jede Etage ist eine.",none:"Noch keine Zonen",none_hint:"Füge hier eine hinzu, oder ordne deine Bereiche in Home Assistant Etagen zu.",floor:"Etage",add:"Zone hinzufügen",edit:"{name} bearbeiten",delete:"{name} löschen",name:"Name",areas:"Bereiche",save:"Speichern",delete_heading:"{name} löschen?",delete_hint:"Die Bereiche und ihr Verlauf bleiben erhalten.",delete_confirm:"Löschen",taken:"Eine Zone mit diesem Namen gibt es schon."});var O1=class extends Z{constructor(){super(...arguments);this.zones=new b(this,{load:()=>D1(this.hass)})}async save({zone_id:C,name:V,areas:L}){await h(this.hass,"zones",{zone_id:C,name:V.trim(),areas:L}),await this.zones.reload()}render(){let C=X1(this.language),V=O(C("add"),()=>this.draft={name:"",areas:[]},{look:"filled",icon:M2}),L=this.zones.render(({zones:e,areas:r})=>e.length?o`<ul class="divided">
            ${e.map(t=>this.renderZone(t,r))}
          </ul>`:P(E2,C("none"),C("none_hint")));return o`${y(C("heading"),C("hint"),L,this.isAdmin&&this.zones.value?V:A)}
    ${this.draft?this.renderDraft(this.draft):A}
    ${this.doomed?this.renderDeletion(this.doomed):A}`}renderZone(C,V){let L=X1(this.language),{name:e}=C,r=V.filter(({area_id:i})=>C.areas.includes(i)).map(i=>i.name).join(", ");if(C.kind==="floor")return r1(c(d5),e,[L("floor"),r]);let t=[R(W1,L("edit",{name:e}),()=>this.draft=C),R(y1,L("delete",{name:e}),()=>this.doomed=C)];return r1(c(E2),e,[r],this.isAdmin?t:A)}renderDraft(C){let V=X1(this.language),{zones:L=[],areas:e=[]}=this.zones.value??{},r=C.name.trim().toLowerCase(),t=L.find(n=>n.zone_id===C.zone_id),i=r!==t?.name.toLowerCase()&&L.some(n=>n.name.toLowerCase()===r),a=C.areas.filter(n=>e.some(({area_id:m})=>m===n)),d=n=>{let m=C.areas.filter(l=>l!==n);this.draft={...C,areas:C.areas.includes(n)?m:[...m,n]}};return o`<home-copilot-dialog
      .hass=${this.hass}
      heading=${t?V("edit",{name:t.name}):V("add")}
      confirm=${V("save")}
      ?incomplete=${!r||i||!a.length}
      .action=${()=>this.save({...C,areas:a})}
      @closed=${()=>this.draft=void 0}
    >
      <label class="stack">
        <span class="small secondary">${V("name")}</span>
        <input
          class="field"
          .value=${C.name}
          @input=${n=>this.draft={...C,name:n.target.value}}
        />
      </label>
      ${i?K("warning",V("taken")):A}
      <div role="group" aria-label=${V("areas")}>
        <h4>${V("areas")}</h4>
        <div class="wrap">
          ${e.map(n=>G(n.name,C.areas.includes(n.area_id),()=>d(n.area_id)))}
        </div>
      </div>
    </home-copilot-dialog>`}renderDeletion(C){let V=X1(this.language);return o`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${V("delete_heading",{name:C.name})}
      confirm=${V("delete_confirm")}
      .action=${()=>this.save({...C,areas:[]})}
      @closed=${()=>this.doomed=void 0}
    >
      <p>${V("delete_hint")}</p>
    </home-copilot-dialog>`}};O1.styles=w,p([s()],O1.prototype,"draft",2),p([s()],O1.prototype,"doomed",2),O1=p([S("home-copilot-zones")],O1);var v3=["graph","suggestions","ask","things","habits","documents","zones","data"],t0=["graph","suggestions","habits"],i0="/config/integrations/integration/home_copilot",v1=class extends Z{constructor(){super(...arguments);this.narrow=!1;this.onStatus=()=>this.redraw()}get tab(){return v3.find(C=>C===this.route?.path.split("/")[1])??"graph"}hassMatters(){return!0}disconnectedCallback(){super.disconnectedCallback(),Q.leave(this.onStatus)}firstUpdated(){this.panel&&import(this.panel.config.cards_url)}updated(C){this.isConnected&&Q.listen(this.hass,this.onStatus),C.has("route")&&this.renderRoot.querySelector("[aria-current]")?.scrollIntoView({block:"nearest",inline:"center"})}render(){let C=P1(this.language),{hass:V,tab:L}=this,e=Q.condition?.status,r=e?e.suggestions+e.findings:0,t=this.narrow||V.dockedSidebar==="always_hidden";return o`<header>
        ${t?R(p5,C("menu"),()=>b1(this,"hass-toggle-menu")):A}
        <h1>Home CoPilot</h1>
        <nav aria-label="Home CoPilot">
          ${v3.map(i=>o`<a href="/home-copilot/${i}" aria-current=${i===L?"page":A}>
                ${C(i)}${i==="suggestions"&&r?o` <span class="count">${r}</span>`:A}
              </a>`)}
        </nav>
        ${this.isAdmin?o`<a class="icon-button" href=${i0} aria-label=${C("settings")} title=${C("settings")}
                >${c("mdi:cog-outline")}</a
              >`:A}
      </header>
      <main class=${L}>
        <div class="page">
          <home-copilot-learning
            .hass=${V}
            ?open=${L!=="graph"}
            ?hidden=${!t0.includes(L)}
          ></home-copilot-learning>
          ${N5(this.renderPage())}
        </div>
      </main>`}renderPage(){let{hass:C}=this;switch(this.tab){case"graph":return o`<home-copilot-brain-graph .hass=${C}></home-copilot-brain-graph>`;case"suggestions":return o`<home-copilot-suggestions fill .hass=${C}></home-copilot-suggestions>`;case"ask":return o`<home-copilot-ask fill .hass=${C}></home-copilot-ask>`;case"things":return o`<home-copilot-things
          .hass=${C}
          .thingId=${decodeURIComponent(this.route?.path.split("/")[2]??"")}
        ></home-copilot-things>`;case"habits":return o`<home-copilot-habits .hass=${C}></home-copilot-habits>`;case"documents":return o`<home-copilot-documents .hass=${C}></home-copilot-documents>`;case"zones":return o`<home-copilot-zones .hass=${C}></home-copilot-zones>`;case"data":return o`<home-copilot-data .hass=${C}></home-copilot-data>`}}};v1.styles=[F,u`:host{display:flex;flex-direction:column;height:100vh;height:calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));background:var(--primary-background-color);container-type:inline-size}header{display:flex;flex-wrap:wrap;align-items:center;padding:0 12px;border-bottom:var(--app-header-border-bottom, 1px solid var(--divider-color));color:var(--app-header-text-color, var(--primary-text-color));background:var(--app-header-background-color, var(--card-background-color))}header .icon-button{color:inherit}h1{margin:0 24px 0 12px;font-size:var(--ha-font-size-xl, 20px);font-weight:var(--ha-font-weight-normal, 400);line-height:calc(var(--header-height, 56px) - 1px)}nav{display:flex;flex:1;align-self:stretch;overflow-x:auto;scrollbar-width:none}nav a{display:flex;align-items:center;gap:6px;min-height:44px;padding:2px 14px 0;border-bottom:2px solid transparent;font-weight:var(--ha-font-weight-medium, 500);color:color-mix(in srgb,currentColor 75%,transparent);text-decoration:none;white-space:nowrap;outline-offset:-2px}nav a:hover,nav a[aria-current]{color:inherit}nav a[aria-current]{border-color:var(--app-header-selection-bar-color, currentColor)}.count{min-width:20px;padding:0 6px;border-radius:10px;font-size:var(--ha-font-size-s, 12px);line-height:20px;text-align:center;color:var(--ha-color-on-primary-loud, #fff);background:var(--ha-color-fill-primary-loud-resting, var(--primary-color))}main{flex:1;min-height:0;overflow-y:auto}.page{max-width:920px;margin:0 auto;padding:16px}.suggestions .page{max-width:1320px}.graph .page{max-width:none}:is(.graph,.ask) .page{display:grid;grid-template:auto minmax(320px,1fr) / minmax(0,1fr);height:100%}.page>:last-child{grid-row:2}@container (max-width: 1000px){h1{flex:1}nav{flex:0 0 calc(100% + 24px);order:1;margin:-4px -12px 0;padding-inline:10px}}:host([narrow]) .page{padding:8px}`],p([x({type:Boolean,reflect:!0})],v1.prototype,"narrow",2),p([x({attribute:!1})],v1.prototype,"route",2),p([x({attribute:!1})],v1.prototype,"panel",2),v1=p([S("home-copilot-panel")],v1);export{v1 as Panel};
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
