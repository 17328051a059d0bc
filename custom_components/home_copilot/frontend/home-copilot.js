var te=Object.defineProperty;var ee=Object.getOwnPropertyDescriptor;var d=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(r){throw e=[r],r}};var S=(s,t,e,r)=>{for(var o=r>1?void 0:r?ee(t,e):t,i=s.length-1,n;i>=0;i--)(n=s[i])&&(o=(r?n(t,e,o):n(o))||o);return r&&o&&te(t,e,o),o};var I,B,Q,gt,T,ft,_,yt,X,tt=d(()=>{I=globalThis,B=I.ShadowRoot&&(I.ShadyCSS===void 0||I.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Q=Symbol(),gt=new WeakMap,T=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==Q)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(B&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=gt.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&gt.set(e,t))}return t}toString(){return this.cssText}},ft=s=>new T(typeof s=="string"?s:s+"",void 0,Q),_=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((r,o,i)=>r+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(o)+s[i+1],s[0]);return new T(e,s,Q)},yt=(s,t)=>{if(B)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),o=I.litNonce;o!==void 0&&r.setAttribute("nonce",o),r.textContent=e.cssText,s.appendChild(r)}},X=B?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return ft(e)})(s):s});var re,oe,se,ie,ne,ae,V,$t,le,he,M,R,K,_t,g,H=d(()=>{tt();tt();({is:re,defineProperty:oe,getOwnPropertyDescriptor:se,getOwnPropertyNames:ie,getOwnPropertySymbols:ne,getPrototypeOf:ae}=Object),V=globalThis,$t=V.trustedTypes,le=$t?$t.emptyScript:"",he=V.reactiveElementPolyfillSupport,M=(s,t)=>s,R={toAttribute(s,t){switch(t){case Boolean:s=s?le:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},K=(s,t)=>!re(s,t),_t={attribute:!0,type:String,converter:R,reflect:!1,useDefault:!1,hasChanged:K};Symbol.metadata??=Symbol("metadata"),V.litPropertyMetadata??=new WeakMap;g=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=_t){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),o=this.getPropertyDescriptor(t,r,e);o!==void 0&&oe(this.prototype,t,o)}}static getPropertyDescriptor(t,e,r){let{get:o,set:i}=se(this.prototype,t)??{get(){return this[e]},set(n){this[e]=n}};return{get:o,set(n){let l=o?.call(this);i?.call(this,n),this.requestUpdate(t,l,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??_t}static _$Ei(){if(this.hasOwnProperty(M("elementProperties")))return;let t=ae(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(M("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(M("properties"))){let e=this.properties,r=[...ie(e),...ne(e)];for(let o of r)this.createProperty(o,e[o])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,o]of e)this.elementProperties.set(r,o)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let o=this._$Eu(e,r);o!==void 0&&this._$Eh.set(o,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let o of r)e.unshift(X(o))}else t!==void 0&&e.push(X(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return yt(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),o=this.constructor._$Eu(t,r);if(o!==void 0&&r.reflect===!0){let i=(r.converter?.toAttribute!==void 0?r.converter:R).toAttribute(e,r.type);this._$Em=t,i==null?this.removeAttribute(o):this.setAttribute(o,i),this._$Em=null}}_$AK(t,e){let r=this.constructor,o=r._$Eh.get(t);if(o!==void 0&&this._$Em!==o){let i=r.getPropertyOptions(o),n=typeof i.converter=="function"?{fromAttribute:i.converter}:i.converter?.fromAttribute!==void 0?i.converter:R;this._$Em=o;let l=n.fromAttribute(e,i.type);this[o]=l??this._$Ej?.get(o)??l,this._$Em=null}}requestUpdate(t,e,r,o=!1,i){if(t!==void 0){let n=this.constructor;if(o===!1&&(i=this[t]),r??=n.getPropertyOptions(t),!((r.hasChanged??K)(i,e)||r.useDefault&&r.reflect&&i===this._$Ej?.get(t)&&!this.hasAttribute(n._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:o,wrapped:i},n){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,n??e??this[t]),i!==!0||n!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),o===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[o,i]of this._$Ep)this[o]=i;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[o,i]of r){let{wrapped:n}=i,l=this[o];n!==!0||this._$AL.has(o)||l===void 0||this.C(o,void 0,i,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};g.elementStyles=[],g.shadowRootOptions={mode:"open"},g[M("elementProperties")]=new Map,g[M("finalized")]=new Map,he?.({ReactiveElement:g}),(V.reactiveElementVersions??=[]).push("2.1.2")});function Ut(s,t){if(!lt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return xt!==void 0?xt.createHTML(t):t}function E(s,t,e=s,r){if(t===A)return t;let o=r!==void 0?e._$Co?.[r]:e._$Cl,i=D(t)?void 0:t._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(s),o._$AT(s,e,r)),r!==void 0?(e._$Co??=[])[r]=o:e._$Cl=o),o!==void 0&&(t=E(s,o._$AS(s,t.values),o,r)),t}var at,vt,F,xt,Ct,y,Pt,ce,b,L,D,lt,de,et,N,bt,At,v,wt,St,kt,ht,P,Ue,Oe,A,u,Et,x,pe,z,rt,j,C,ot,st,it,nt,ue,Ot,W=d(()=>{at=globalThis,vt=s=>s,F=at.trustedTypes,xt=F?F.createPolicy("lit-html",{createHTML:s=>s}):void 0,Ct="$lit$",y=`lit$${Math.random().toFixed(9).slice(2)}$`,Pt="?"+y,ce=`<${Pt}>`,b=document,L=()=>b.createComment(""),D=s=>s===null||typeof s!="object"&&typeof s!="function",lt=Array.isArray,de=s=>lt(s)||typeof s?.[Symbol.iterator]=="function",et=`[ 	
\f\r]`,N=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,bt=/-->/g,At=/>/g,v=RegExp(`>|${et}(?:([^\\s"'>=/]+)(${et}*=${et}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),wt=/'/g,St=/"/g,kt=/^(?:script|style|textarea|title)$/i,ht=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),P=ht(1),Ue=ht(2),Oe=ht(3),A=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Et=new WeakMap,x=b.createTreeWalker(b,129);pe=(s,t)=>{let e=s.length-1,r=[],o,i=t===2?"<svg>":t===3?"<math>":"",n=N;for(let l=0;l<e;l++){let a=s[l],c,p,h=-1,m=0;for(;m<a.length&&(n.lastIndex=m,p=n.exec(a),p!==null);)m=n.lastIndex,n===N?p[1]==="!--"?n=bt:p[1]!==void 0?n=At:p[2]!==void 0?(kt.test(p[2])&&(o=RegExp("</"+p[2],"g")),n=v):p[3]!==void 0&&(n=v):n===v?p[0]===">"?(n=o??N,h=-1):p[1]===void 0?h=-2:(h=n.lastIndex-p[2].length,c=p[1],n=p[3]===void 0?v:p[3]==='"'?St:wt):n===St||n===wt?n=v:n===bt||n===At?n=N:(n=v,o=void 0);let f=n===v&&s[l+1].startsWith("/>")?" ":"";i+=n===N?a+ce:h>=0?(r.push(c),a.slice(0,h)+Ct+a.slice(h)+y+f):a+y+(h===-2?l:f)}return[Ut(s,i+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},z=class s{constructor({strings:t,_$litType$:e},r){let o;this.parts=[];let i=0,n=0,l=t.length-1,a=this.parts,[c,p]=pe(t,e);if(this.el=s.createElement(c,r),x.currentNode=this.el.content,e===2||e===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(o=x.nextNode())!==null&&a.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let h of o.getAttributeNames())if(h.endsWith(Ct)){let m=p[n++],f=o.getAttribute(h).split(y),q=/([.?@])?(.*)/.exec(m);a.push({type:1,index:i,name:q[2],strings:f,ctor:q[1]==="."?ot:q[1]==="?"?st:q[1]==="@"?it:C}),o.removeAttribute(h)}else h.startsWith(y)&&(a.push({type:6,index:i}),o.removeAttribute(h));if(kt.test(o.tagName)){let h=o.textContent.split(y),m=h.length-1;if(m>0){o.textContent=F?F.emptyScript:"";for(let f=0;f<m;f++)o.append(h[f],L()),x.nextNode(),a.push({type:2,index:++i});o.append(h[m],L())}}}else if(o.nodeType===8)if(o.data===Pt)a.push({type:2,index:i});else{let h=-1;for(;(h=o.data.indexOf(y,h+1))!==-1;)a.push({type:7,index:i}),h+=y.length-1}i++}}static createElement(t,e){let r=b.createElement("template");return r.innerHTML=t,r}};rt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,o=(t?.creationScope??b).importNode(e,!0);x.currentNode=o;let i=x.nextNode(),n=0,l=0,a=r[0];for(;a!==void 0;){if(n===a.index){let c;a.type===2?c=new j(i,i.nextSibling,this,t):a.type===1?c=new a.ctor(i,a.name,a.strings,this,t):a.type===6&&(c=new nt(i,this,t)),this._$AV.push(c),a=r[++l]}n!==a?.index&&(i=x.nextNode(),n++)}return x.currentNode=b,o}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},j=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=E(this,t,e),D(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==A&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):de(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&D(this._$AH)?this._$AA.nextSibling.data=t:this.T(b.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,o=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=z.createElement(Ut(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===o)this._$AH.p(e);else{let i=new rt(o,this),n=i.u(this.options);i.p(e),this.T(n),this._$AH=i}}_$AC(t){let e=Et.get(t.strings);return e===void 0&&Et.set(t.strings,e=new z(t)),e}k(t){lt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,o=0;for(let i of t)o===e.length?e.push(r=new s(this.O(L()),this.O(L()),this,this.options)):r=e[o],r._$AI(i),o++;o<e.length&&(this._$AR(r&&r._$AB.nextSibling,o),e.length=o)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=vt(t).nextSibling;vt(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},C=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,o,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=o,this.options=i,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=u}_$AI(t,e=this,r,o){let i=this.strings,n=!1;if(i===void 0)t=E(this,t,e,0),n=!D(t)||t!==this._$AH&&t!==A,n&&(this._$AH=t);else{let l=t,a,c;for(t=i[0],a=0;a<i.length-1;a++)c=E(this,l[r+a],e,a),c===A&&(c=this._$AH[a]),n||=!D(c)||c!==this._$AH[a],c===u?t=u:t!==u&&(t+=(c??"")+i[a+1]),this._$AH[a]=c}n&&!o&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ot=class extends C{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},st=class extends C{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},it=class extends C{constructor(t,e,r,o,i){super(t,e,r,o,i),this.type=5}_$AI(t,e=this){if((t=E(this,t,e,0)??u)===A)return;let r=this._$AH,o=t===u&&r!==u||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,i=t!==u&&(r===u||o);o&&this.element.removeEventListener(this.name,this,r),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},nt=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){E(this,t)}},ue=at.litHtmlPolyfillSupport;ue?.(z,j),(at.litHtmlVersions??=[]).push("3.3.3");Ot=(s,t,e)=>{let r=e?.renderBefore??t,o=r._$litPart$;if(o===void 0){let i=e?.renderBefore??null;r._$litPart$=o=new j(t.insertBefore(L(),i),i,void 0,e??{})}return o._$AI(s),o}});var ct,$,me,Tt=d(()=>{H();H();W();W();ct=globalThis,$=class extends g{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Ot(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return A}};$._$litElement$=!0,$.finalized=!0,ct.litElementHydrateSupport?.({LitElement:$});me=ct.litElementPolyfillSupport;me?.({LitElement:$});(ct.litElementVersions??=[]).push("4.2.2")});var Mt=d(()=>{});var Z=d(()=>{H();W();Tt();Mt()});var Rt=d(()=>{});function k(s){return(t,e)=>typeof e=="object"?fe(s,t,e):((r,o,i)=>{let n=o.hasOwnProperty(i);return o.constructor.createProperty(i,r),n?Object.getOwnPropertyDescriptor(o,i):void 0})(s,t,e)}var ge,fe,dt=d(()=>{H();ge={attribute:!0,type:String,converter:R,reflect:!1,hasChanged:K},fe=(s=ge,t,e)=>{let{kind:r,metadata:o}=e,i=globalThis.litPropertyMetadata.get(o);if(i===void 0&&globalThis.litPropertyMetadata.set(o,i=new Map),r==="setter"&&((s=Object.create(s)).wrapped=!0),i.set(e.name,s),r==="accessor"){let{name:n}=e;return{set(l){let a=t.get.call(this);t.set.call(this,l),this.requestUpdate(n,a,s,!0,l)},init(l){return l!==void 0&&this.C(n,void 0,s,l),l}}}if(r==="setter"){let{name:n}=e;return function(l){let a=this[n];t.call(this,l),this.requestUpdate(n,a,s,!0,l)}}throw Error("Unsupported decorator location: "+r)}});function Ht(s){return k({...s,state:!0,attribute:!1})}var Nt=d(()=>{dt();});var Lt=d(()=>{});var U=d(()=>{});var Dt=d(()=>{U();});var zt=d(()=>{U();});var jt=d(()=>{U();});var qt=d(()=>{U();});var It=d(()=>{U();});var pt=d(()=>{Rt();dt();Nt();Lt();Dt();zt();jt();qt();It()});function Bt(s){return/^(de|gsw)\b/.test(s)?"de":"en"}function Vt(s,t){return e=>(r,o={})=>{let i={en:s,de:t}[e][r];return(typeof i=="string"?i:i[o.count===1?0:1]).replace(/\{(\w+)\}/g,(l,a)=>o[a]?.toLocaleString(e)??"")}}var ut=d(()=>{"use strict"});var Kt,Ft=d(()=>{"use strict";ut();Kt=Vt({loading:"Loading",retry:"Try again",cancel:"Cancel",close:"Close",undo:"Undo",title:"Title",offline:"Home CoPilot is not reachable",offline_hint:"Check that its app or container is running. This reconnects by itself.",not_loaded:"Home CoPilot is not running",not_loaded_hint:"It may still be starting. Otherwise, check it under Settings, Devices & services.",unauthorized:"For administrators only",unauthorized_hint:"Ask an administrator of this home.",failed:"That did not work",week_hours:"When it happens",week_hours_peak:"Most often on {day} around {time}"},{loading:"Wird geladen",retry:"Erneut versuchen",cancel:"Abbrechen",close:"Schließen",undo:"Rückgängig",title:"Titel",offline:"Home CoPilot ist nicht erreichbar",offline_hint:"Prüfe, ob die App oder der Container läuft. Die Verbindung kommt von selbst zurück.",not_loaded:"Home CoPilot läuft nicht",not_loaded_hint:"Vielleicht startet es noch. Sieh sonst unter Einstellungen, Geräte & Dienste nach.",unauthorized:"Nur für Administratoren",unauthorized_hint:"Frag jemanden, der dieses Zuhause verwaltet.",failed:"Das hat nicht geklappt",week_hours:"Wann es passiert",week_hours_peak:"Am häufigsten am {day} gegen {time}"})});var ye,Wt,Y,Zt=d(()=>{"use strict";ye=[["day",172800,86400],["hour",3600,3600],["minute",60,60]],Wt=Date.UTC(2024,0,1),Y=class{constructor(t){this.hass=t}number(t,e={maximumFractionDigits:1}){return t.toLocaleString(this.hass.locale.language,e)}percent(t){return this.number(t,{style:"percent"})}bytes(t){return t<1e6?this.amount(Math.ceil(t/1e3),"kilobyte"):this.amount(t/1e6,"megabyte")}duration(t){let[e,,r]=ye.find(([,o])=>t>=o)??["second",0,1];return this.amount(t/r,e)}date(t){return this.moment(t,{day:"numeric",month:"short"})}time(t){return this.moment(t,{hour:"numeric",minute:"2-digit"})}dateTime(t){return`${this.moment(t,{weekday:"short",day:"numeric",month:"short"})}, ${this.time(t)}`}weekday(t,e="short"){return this.moment(Wt+t*864e5,{weekday:e,timeZone:"UTC"})}hour(t){return this.moment(Wt+t*36e5,{hour:"numeric",timeZone:"UTC"})}amount(t,e){return this.number(t,{style:"unit",unit:e,maximumFractionDigits:1})}moment(t,e){let{locale:r,config:o}=this.hass,i={12:"h12",24:"h23"}[r.time_format];return new Date(t).toLocaleString(r.language,{timeZone:o.time_zone,hourCycle:i,...e})}}});var $e,_e,ve,J,mt=d(()=>{"use strict";Z();$e=_`
  :host {
    display: block;
    min-width: 0;
    color: var(--primary-text-color);
    --copilot-tint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    --copilot-accent-text: var(--ha-color-on-primary-normal, var(--primary-color));
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 1px;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
    padding: 0;
    overflow-wrap: anywhere;
  }
  ul,
  ol {
    list-style: none;
  }
  h3,
  .heading {
    font-size: var(--ha-font-size-l, 16px);
    font-weight: var(--ha-font-weight-medium, 500);
    line-height: 1.4;
  }
  h4 {
    margin-bottom: 8px;
    font-size: var(--ha-font-size-s, 12px);
    font-weight: var(--ha-font-weight-medium, 500);
    color: var(--secondary-text-color);
  }
  /* A page that shows no card of Home Assistant's own may not have loaded this element. */
  ha-card:not(:defined) {
    background: var(--ha-card-background, var(--card-background-color));
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
  }
  ha-card {
    display: block;
  }
  .card-title {
    padding: 16px 16px 4px;
    font-size: var(--ha-card-header-font-size, var(--ha-font-size-2xl, 24px));
    font-weight: var(--ha-font-weight-normal, 400);
    line-height: 1.35;
    color: var(--ha-card-header-color, var(--primary-text-color));
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s, 12px);
  }
  .padded {
    padding: 16px;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .row,
  .wrap {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .divided > * + * {
    border-top: 1px solid var(--divider-color);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`,_e=_`
  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: currentColor;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    color: var(--badge-color, var(--primary-color));
    background: color-mix(in srgb, currentColor 16%, transparent);
  }
  button {
    padding: 0;
    border: 0;
    font: inherit;
    color: inherit;
    text-align: start;
    background: none;
    cursor: pointer;
  }
  :disabled {
    opacity: 0.5;
    cursor: default;
  }
  .button,
  .chip,
  .icon-button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    border-radius: 20px;
    font-weight: var(--ha-font-weight-medium, 500);
    text-decoration: none;
  }
  :is(.button, .chip, .icon-button):hover:not(:disabled) {
    background-image: linear-gradient(var(--copilot-tint), var(--copilot-tint));
  }
  .button {
    flex: none;
    max-width: 100%;
    min-height: 40px;
    padding: 0 12px;
    color: var(--copilot-accent-text);
  }
  :is(.button, .chip) .icon {
    width: 18px;
    height: 18px;
  }
  .button:not(.plain) {
    padding: 0 16px;
  }
  .button.filled,
  .chip[aria-pressed="true"] {
    border-color: transparent;
    color: var(--copilot-accent-text);
    background-color: var(--ha-color-fill-primary-normal-resting, var(--copilot-tint));
  }
  .button.accent {
    color: var(--ha-color-on-primary-loud, #fff);
    background-color: var(--ha-color-fill-primary-loud-resting, var(--primary-color));
  }
  .button.danger {
    color: var(--ha-color-on-danger-loud, #fff);
    background-color: var(--ha-color-fill-danger-loud-resting, var(--error-color));
  }
  .icon-button {
    flex: none;
    width: 40px;
    height: 40px;
    color: var(--secondary-text-color);
  }
  .chip {
    min-height: 32px;
    padding: 4px 12px;
    border: 1px solid var(--divider-color);
    border-radius: 8px;
    font-weight: inherit;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .field {
    min-width: 0;
    min-height: 40px;
    padding: 8px 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 10px;
    font: inherit;
    color: inherit;
    background: var(--card-background-color);
  }
  .field:focus-visible {
    outline-offset: -1px;
  }
  ::placeholder {
    color: var(--secondary-text-color);
  }
  input {
    accent-color: var(--primary-color);
  }
`,ve=_`
  .state {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 32px 24px;
    text-align: center;
    --badge-color: var(--secondary-text-color);
  }
  .state .badge {
    width: 56px;
    height: 56px;
  }
  .state p {
    max-width: 440px;
  }
  .skeleton {
    display: grid;
    gap: 12px;
    padding: 24px 16px;
    animation: pulse 1s ease-in-out infinite alternate;
  }
  .skeleton span {
    height: 20px;
    border-radius: 6px;
    background: var(--copilot-tint);
  }
  .skeleton :last-child {
    width: 60%;
  }
  @keyframes pulse {
    to {
      opacity: 0.4;
    }
  }
  .notice {
    display: flex;
    gap: 8px;
    padding: 8px 12px;
    border-radius: 8px;
    overflow-wrap: anywhere;
    background: color-mix(in srgb, var(--notice-color) 12%, transparent);
    --notice-color: var(--info-color);
  }
  .notice.warning {
    --notice-color: var(--warning-color);
  }
  .notice.error {
    --notice-color: var(--error-color);
  }
  .notice > .icon {
    width: 20px;
    color: var(--notice-color);
  }
`,J=[$e,_e,ve]});function Gt(s){return t=>{customElements.get(s)||customElements.define(s,t)}}var xe,w,Yt=d(()=>{"use strict";Z();pt();Ft();Zt();ut();mt();xe=["language","locale","themes","user","connected"];w=class extends ${constructor(){super(...arguments);this.hassListeners=new Set;this.redraws=0}redraw(){this.redraws++}get language(){return Bt(this.hass.language)}get isAdmin(){return this.hass.user?.is_admin??!1}get common(){return Kt(this.language)}get formats(){return new Y(this.hass)}hassMatters(e){return xe.some(r=>e[r]!==this.hass[r])}shouldUpdate(e){if(!this.hass)return!1;for(let o of this.hassListeners)o();let r=e.get("hass");return!r||e.size>1||this.hassMatters(r)}};w.styles=J,S([k({attribute:!1})],w.prototype,"hass",2),S([Ht()],w.prototype,"redraws",2)});var be,Ae,Jt,O,Qt=d(()=>{"use strict";Z();pt();Yt();mt();be=[0,1,2,3,4,5,6],Ae=[0,6,12,18],Jt=.25,O=class extends w{constructor(){super(...arguments);this.counts=[]}render(){let e=Math.max(0,...this.counts);if(!e)return u;let{formats:r,common:o}=this,i=this.counts.indexOf(e),n=o("week_hours_peak",{day:r.weekday(Math.floor(i/24),"long"),time:r.hour(i%24)}),l=(a,c,p)=>c?P`<i
            class="seen"
            style="opacity: ${Jt+(1-Jt)*c/e}"
            title="${a} ${r.hour(p)}: ${c}×"
          ></i>`:P`<i></i>`;return P`<h4>${o("week_hours")}</h4>
      <div class="week" role="img" aria-label=${n}>
        ${be.map(a=>{let c=r.weekday(a),p=this.counts.slice(a*24,(a+1)*24);return P`<span>${c}</span>${p.map((h,m)=>l(c,h,m))}`})}
        <span></span>${Ae.map(a=>P`<span class="hour">${r.hour(a)}</span>`)}
      </div>`}};O.styles=[J,_`
      .week {
        display: grid;
        grid-template-columns: auto repeat(24, 1fr);
        gap: 2px;
        font-size: 11px;
        line-height: 12px;
        color: var(--secondary-text-color);
      }
      span {
        padding-inline-end: 4px;
      }
      .hour {
        grid-column: span 6;
        padding-top: 2px;
        white-space: nowrap;
      }
      i {
        border-radius: 2px;
        background: var(--copilot-tint);
      }
      .seen {
        background: var(--primary-color);
      }
    `],S([k({attribute:!1})],O.prototype,"counts",2),O=S([Gt("home-copilot-week-hours")],O)});var we={};var Xt=d(()=>{"use strict";Qt()});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(Xt(),we)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
