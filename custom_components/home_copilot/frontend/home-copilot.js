var UH=Object.defineProperty;var QH=Object.getOwnPropertyDescriptor;var l=(H,C,V)=>()=>{if(V)throw V[0];try{return H&&(C=H(H=0)),C}catch(L){throw V=[L],L}};var u=(H,C,V,L)=>{for(var e=L>1?void 0:L?QH(C,V):C,r=H.length-1,t;r>=0;r--)(t=H[r])&&(e=(L?t(C,V,e):t(e))||e);return L&&e&&UH(C,V,e),e};var r9,t9,M9,g7,i9,o9,a9,n9,d5,A9,p5,d9,p9,_3,O7,R3,s9,m9,l9,v9,s5,F3,u9,x9,E3,c9,h9,Z9,S9,f9,y7,D3,g9,O9,y9,w9,b9,k9,$3,T9,P9,N3,Z2,B9,_9,R9,F9,m5,w7,E9,D9,b7,$9,I3,N9,I9,z9,z3,W9,G9,q=l(()=>{r9="M20.84 22.73L12.1 14C12.06 14 12.03 14 12 14C10.9 14 10 13.11 10 12C10 11.97 10 11.94 10 11.9L8.4 10.29C8.15 10.81 8 11.38 8 12C8 13.11 8.45 14.11 9.17 14.83L7.76 16.24C6.67 15.15 6 13.65 6 12C6 10.83 6.34 9.74 6.93 8.82L5.5 7.37C4.55 8.67 4 10.27 4 12C4 14.22 4.89 16.22 6.34 17.66L4.93 19.07C3.12 17.26 2 14.76 2 12C2 9.72 2.77 7.63 4.06 5.95L1.11 3L2.39 1.73L22.11 21.46L20.84 22.73M15.93 12.73L17.53 14.33C17.83 13.61 18 12.83 18 12C18 10.35 17.33 8.85 16.24 7.76L14.83 9.17C15.55 9.89 16 10.89 16 12C16 12.25 15.97 12.5 15.93 12.73M19.03 15.83L20.5 17.28C21.44 15.75 22 13.94 22 12C22 9.24 20.88 6.74 19.07 4.93L17.66 6.34C19.11 7.78 20 9.79 20 12C20 13.39 19.65 14.7 19.03 15.83Z",t9="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,14C16.42,14 20,15.79 20,18V20H4V18C4,15.79 7.58,14 12,14Z",M9="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z",g7="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",i9="M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z",o9="M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z",a9="M12 3C17.5 3 22 6.58 22 11C22 11.58 21.92 12.14 21.78 12.68C21.19 12.38 20.55 12.16 19.88 12.06C19.96 11.72 20 11.36 20 11C20 7.69 16.42 5 12 5C7.58 5 4 7.69 4 11C4 14.31 7.58 17 12 17L13.09 16.95L13 18L13.08 18.95L12 19C10.81 19 9.62 18.83 8.47 18.5C6.64 20 4.37 20.89 2 21C4.33 18.67 4.75 17.1 4.75 16.5C3.06 15.17 2.05 13.15 2 11C2 6.58 6.5 3 12 3M18 14H20V17H23V19H20V22H18V19H15V17H18V14Z",n9="M12 3C6.5 3 2 6.6 2 11C2 13.2 3.1 15.2 4.8 16.5C4.8 17.1 4.4 18.7 2 21C4.4 20.9 6.6 20 8.5 18.5C9.6 18.8 10.8 19 12 19C17.5 19 22 15.4 22 11S17.5 3 12 3M12 17C7.6 17 4 14.3 4 11S7.6 5 12 5 20 7.7 20 11 16.4 17 12 17M12.2 6.5C11.3 6.5 10.6 6.7 10.1 7C9.5 7.4 9.2 8 9.3 8.7H11.3C11.3 8.4 11.4 8.2 11.6 8.1C11.8 8 12 7.9 12.3 7.9C12.6 7.9 12.9 8 13.1 8.2C13.3 8.4 13.4 8.6 13.4 8.9C13.4 9.2 13.3 9.4 13.2 9.6C13 9.8 12.8 10 12.6 10.1C12.1 10.4 11.7 10.7 11.5 10.9C11.1 11.2 11 11.5 11 12H13C13 11.7 13.1 11.5 13.1 11.3C13.2 11.1 13.4 11 13.6 10.8C14.1 10.6 14.4 10.3 14.7 9.9C15 9.5 15.1 9.1 15.1 8.7C15.1 8 14.8 7.4 14.3 7C13.9 6.7 13.1 6.5 12.2 6.5M11 13V15H13V13H11Z",d5="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",A9="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z",p5="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",d9="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",p9="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",_3="M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z",O7="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z",R3="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",s9="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",m9="M9,22A1,1 0 0,1 8,21V18H4A2,2 0 0,1 2,16V4C2,2.89 2.9,2 4,2H20A2,2 0 0,1 22,4V16A2,2 0 0,1 20,18H13.9L10.2,21.71C10,21.9 9.75,22 9.5,22V22H9M10,16V19.08L13.08,16H20V4H4V16H10M6,7H18V9H6V7M6,11H15V13H6V11Z",l9="M19,1L17.74,3.75L15,5L17.74,6.26L19,9L20.25,6.26L23,5L20.25,3.75M9,4L6.5,9.5L1,12L6.5,14.5L9,20L11.5,14.5L17,12L11.5,9.5M19,15L17.74,17.74L15,19L17.74,20.25L19,23L20.25,20.25L23,19L20.25,17.74",v9="M2.39 1.73L1.11 3L4.21 6.1C4.08 6.39 4 6.69 4 7V17C4 19.21 7.59 21 12 21C14.3 21 16.38 20.5 17.84 19.73L20.84 22.73L22.11 21.46L2.39 1.73M6 9.64C6.76 10.07 7.7 10.42 8.76 10.65L12.11 14C12.07 14 12.04 14 12 14C9.58 14 7.3 13.4 6 12.45V9.64M12 19C8.13 19 6 17.5 6 17V14.77C7.61 15.55 9.72 16 12 16C12.68 16 13.34 15.95 14 15.87L16.34 18.23C15.33 18.65 13.87 19 12 19M8.64 5.44L7.06 3.86C8.42 3.33 10.13 3 12 3C16.42 3 20 4.79 20 7V16.8L18 14.8V14.77L18 14.78L16.45 13.25C17.05 13.03 17.58 12.76 18 12.45V9.64C16.97 10.22 15.61 10.65 14.06 10.86L12.19 9C15.94 8.94 18 7.5 18 7C18 6.5 15.87 5 12 5C10.66 5 9.54 5.18 8.64 5.44Z",s5="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",F3="M3 6H21V4H3C1.9 4 1 4.9 1 6V18C1 19.1 1.9 20 3 20H7V18H3V6M13 12H9V13.78C8.39 14.33 8 15.11 8 16C8 16.89 8.39 17.67 9 18.22V20H13V18.22C13.61 17.67 14 16.88 14 16S13.61 14.33 13 13.78V12M11 17.5C10.17 17.5 9.5 16.83 9.5 16S10.17 14.5 11 14.5 12.5 15.17 12.5 16 11.83 17.5 11 17.5M22 8H16C15.5 8 15 8.5 15 9V19C15 19.5 15.5 20 16 20H22C22.5 20 23 19.5 23 19V9C23 8.5 22.5 8 22 8M21 18H17V10H21V18Z",u9="M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z",x9="M12,17.5C14.33,17.5 16.3,16.04 17.11,14H6.89C7.69,16.04 9.67,17.5 12,17.5M8.5,11A1.5,1.5 0 0,0 10,9.5A1.5,1.5 0 0,0 8.5,8A1.5,1.5 0 0,0 7,9.5A1.5,1.5 0 0,0 8.5,11M15.5,11A1.5,1.5 0 0,0 17,9.5A1.5,1.5 0 0,0 15.5,8A1.5,1.5 0 0,0 14,9.5A1.5,1.5 0 0,0 15.5,11M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z",E3="M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z",c9="M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M9.5 11.5C9.5 12.3 8.8 13 8 13H7V15H5.5V9H8C8.8 9 9.5 9.7 9.5 10.5V11.5M14.5 13.5C14.5 14.3 13.8 15 13 15H10.5V9H13C13.8 9 14.5 9.7 14.5 10.5V13.5M18.5 10.5H17V11.5H18.5V13H17V15H15.5V9H18.5V10.5M12 10.5H13V13.5H12V10.5M7 10.5H8V11.5H7V10.5Z",h9="M14,2L20,8V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2H14M18,20V9H13V4H6V20H18M12,12L16,16H13.5V19H10.5V16H8L12,12Z",Z9="M6,13H18V11H6M3,6V8H21V6M10,18H14V16H10V18Z",S9="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z",f9="M7,5H21V7H7V5M7,13V11H21V13H7M4,4.5A1.5,1.5 0 0,1 5.5,6A1.5,1.5 0 0,1 4,7.5A1.5,1.5 0 0,1 2.5,6A1.5,1.5 0 0,1 4,4.5M4,10.5A1.5,1.5 0 0,1 5.5,12A1.5,1.5 0 0,1 4,13.5A1.5,1.5 0 0,1 2.5,12A1.5,1.5 0 0,1 4,10.5M7,19V17H21V19H7M4,16.5A1.5,1.5 0 0,1 5.5,18A1.5,1.5 0 0,1 4,19.5A1.5,1.5 0 0,1 2.5,18A1.5,1.5 0 0,1 4,16.5Z",y7="M19.5 17C19.36 17 19.24 17 19.11 17.04L17.5 13.8C17.95 13.35 18.25 12.71 18.25 12C18.25 10.62 17.13 9.5 15.75 9.5C15.61 9.5 15.5 9.5 15.35 9.54L13.74 6.3C14.21 5.84 14.5 5.21 14.5 4.5C14.5 3.12 13.38 2 12 2S9.5 3.12 9.5 4.5C9.5 5.2 9.79 5.84 10.26 6.29L8.65 9.54C8.5 9.5 8.39 9.5 8.25 9.5C6.87 9.5 5.75 10.62 5.75 12C5.75 12.71 6.04 13.34 6.5 13.79L4.89 17.04C4.76 17 4.64 17 4.5 17C3.12 17 2 18.12 2 19.5C2 20.88 3.12 22 4.5 22S7 20.88 7 19.5C7 18.8 6.71 18.16 6.24 17.71L7.86 14.46C8 14.5 8.12 14.5 8.25 14.5C8.38 14.5 8.5 14.5 8.63 14.46L10.26 17.71C9.79 18.16 9.5 18.8 9.5 19.5C9.5 20.88 10.62 22 12 22S14.5 20.88 14.5 19.5C14.5 18.12 13.38 17 12 17C11.87 17 11.74 17 11.61 17.04L10 13.8C10.45 13.35 10.75 12.71 10.75 12C10.75 11.3 10.46 10.67 10 10.21L11.61 6.96C11.74 7 11.87 7 12 7C12.13 7 12.26 7 12.39 6.96L14 10.21C13.54 10.66 13.25 11.3 13.25 12C13.25 13.38 14.37 14.5 15.75 14.5C15.88 14.5 16 14.5 16.13 14.46L17.76 17.71C17.29 18.16 17 18.8 17 19.5C17 20.88 18.12 22 19.5 22S22 20.88 22 19.5C22 18.12 20.88 17 19.5 17M4.5 20.5C3.95 20.5 3.5 20.05 3.5 19.5S3.95 18.5 4.5 18.5 5.5 18.95 5.5 19.5 5.05 20.5 4.5 20.5M13 19.5C13 20.05 12.55 20.5 12 20.5S11 20.05 11 19.5 11.45 18.5 12 18.5 13 18.95 13 19.5M7.25 12C7.25 11.45 7.7 11 8.25 11S9.25 11.45 9.25 12 8.8 13 8.25 13 7.25 12.55 7.25 12M11 4.5C11 3.95 11.45 3.5 12 3.5S13 3.95 13 4.5 12.55 5.5 12 5.5 11 5.05 11 4.5M14.75 12C14.75 11.45 15.2 11 15.75 11S16.75 11.45 16.75 12 16.3 13 15.75 13 14.75 12.55 14.75 12M19.5 20.5C18.95 20.5 18.5 20.05 18.5 19.5S18.95 18.5 19.5 18.5 20.5 18.95 20.5 19.5 20.05 20.5 19.5 20.5Z",D3="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",g9="M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22",O9="M19 3H5A2 2 0 0 0 3 5V19A2 2 0 0 0 5 21H19A2 2 0 0 0 21 19V5A2 2 0 0 0 19 3M5 19V17H8.13A4.13 4.13 0 0 0 9.4 19M19 19H14.6A4.13 4.13 0 0 0 15.87 17H19M19 15H14V16A2 2 0 0 1 10 16V15H5V5H19Z",y9="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z",w9="M13.5,4A1.5,1.5 0 0,0 12,5.5A1.5,1.5 0 0,0 13.5,7A1.5,1.5 0 0,0 15,5.5A1.5,1.5 0 0,0 13.5,4M13.14,8.77C11.95,8.87 8.7,11.46 8.7,11.46C8.5,11.61 8.56,11.6 8.72,11.88C8.88,12.15 8.86,12.17 9.05,12.04C9.25,11.91 9.58,11.7 10.13,11.36C12.25,10 10.47,13.14 9.56,18.43C9.2,21.05 11.56,19.7 12.17,19.3C12.77,18.91 14.38,17.8 14.54,17.69C14.76,17.54 14.6,17.42 14.43,17.17C14.31,17 14.19,17.12 14.19,17.12C13.54,17.55 12.35,18.45 12.19,17.88C12,17.31 13.22,13.4 13.89,10.71C14,10.07 14.3,8.67 13.14,8.77Z",b9="M16,17H5V7H16L19.55,12M17.63,5.84C17.27,5.33 16.67,5 16,5H5A2,2 0 0,0 3,7V17A2,2 0 0,0 5,19H16C16.67,19 17.27,18.66 17.63,18.15L22,12L17.63,5.84Z",k9="M4,1C2.89,1 2,1.89 2,3V7C2,8.11 2.89,9 4,9H1V11H13V9H10C11.11,9 12,8.11 12,7V3C12,1.89 11.11,1 10,1H4M4,3H10V7H4V3M14,13C12.89,13 12,13.89 12,15V19C12,20.11 12.89,21 14,21H11V23H23V21H20C21.11,21 22,20.11 22,19V15C22,13.89 21.11,13 20,13H14M3.88,13.46L2.46,14.88L4.59,17L2.46,19.12L3.88,20.54L6,18.41L8.12,20.54L9.54,19.12L7.41,17L9.54,14.88L8.12,13.46L6,15.59L3.88,13.46M14,15H20V19H14V15Z",$3="M12,18.54L19.37,12.8L21,14.07L12,21.07L3,14.07L4.62,12.81L12,18.54M12,16L3,9L12,2L21,9L12,16M12,4.53L6.26,9L12,13.47L17.74,9L12,4.53Z",T9="M20,11H23V13H20V11M1,11H4V13H1V11M13,1V4H11V1H13M4.92,3.5L7.05,5.64L5.63,7.05L3.5,4.93L4.92,3.5M16.95,5.63L19.07,3.5L20.5,4.93L18.37,7.05L16.95,5.63M12,6A6,6 0 0,1 18,12C18,14.22 16.79,16.16 15,17.2V19A1,1 0 0,1 14,20H10A1,1 0 0,1 9,19V17.2C7.21,16.16 6,14.22 6,12A6,6 0 0,1 12,6M14,21V22A1,1 0 0,1 13,23H11A1,1 0 0,1 10,22V21H14M11,18H13V15.87C14.73,15.43 16,13.86 16,12A4,4 0 0,0 12,8A4,4 0 0,0 8,12C8,13.86 9.27,15.43 11,15.87V18Z",P9="M2,5.27L3.28,4L20,20.72L18.73,22L13.9,17.17L11.29,19.78C9.34,21.73 6.17,21.73 4.22,19.78C2.27,17.83 2.27,14.66 4.22,12.71L5.71,11.22C5.7,12.04 5.83,12.86 6.11,13.65L5.64,14.12C4.46,15.29 4.46,17.19 5.64,18.36C6.81,19.54 8.71,19.54 9.88,18.36L12.5,15.76L10.88,14.15C10.87,14.39 10.77,14.64 10.59,14.83C10.2,15.22 9.56,15.22 9.17,14.83C8.12,13.77 7.63,12.37 7.72,11L2,5.27M12.71,4.22C14.66,2.27 17.83,2.27 19.78,4.22C21.73,6.17 21.73,9.34 19.78,11.29L18.29,12.78C18.3,11.96 18.17,11.14 17.89,10.36L18.36,9.88C19.54,8.71 19.54,6.81 18.36,5.64C17.19,4.46 15.29,4.46 14.12,5.64L10.79,8.97L9.38,7.55L12.71,4.22M13.41,9.17C13.8,8.78 14.44,8.78 14.83,9.17C16.2,10.54 16.61,12.5 16.06,14.23L14.28,12.46C14.23,11.78 13.94,11.11 13.41,10.59C13,10.2 13,9.56 13.41,9.17Z",N3="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",Z2="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z",B9="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",_9="M19,13H5V11H19V13Z",R9="M14,3V5H17.59L7.76,14.83L9.17,16.24L19,6.41V10H21V3M19,19H5V5H12V3H5C3.89,3 3,3.9 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V12H19V19Z",F9="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",m5="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",w7="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z",E9="M12,2A2,2 0 0,1 14,4C14,4.74 13.6,5.39 13,5.73V7H14A7,7 0 0,1 21,14H22A1,1 0 0,1 23,15V18A1,1 0 0,1 22,19H21V20A2,2 0 0,1 19,22H5A2,2 0 0,1 3,20V19H2A1,1 0 0,1 1,18V15A1,1 0 0,1 2,14H3A7,7 0 0,1 10,7H11V5.73C10.4,5.39 10,4.74 10,4A2,2 0 0,1 12,2M7.5,13A2.5,2.5 0 0,0 5,15.5A2.5,2.5 0 0,0 7.5,18A2.5,2.5 0 0,0 10,15.5A2.5,2.5 0 0,0 7.5,13M16.5,13A2.5,2.5 0 0,0 14,15.5A2.5,2.5 0 0,0 16.5,18A2.5,2.5 0 0,0 19,15.5A2.5,2.5 0 0,0 16.5,13Z",D9="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z",b7="M5 3A2 2 0 0 0 3 5H5M7 3V5H9V3M11 3V5H13V3M15 3V5H17V3M19 3V5H21A2 2 0 0 0 19 3M3 7V9H5V7M7 7V11H11V7M13 7V11H17V7M19 7V9H21V7M3 11V13H5V11M19 11V13H21V11M7 13V17H11V13M13 13V17H17V13M3 15V17H5V15M19 15V17H21V15M3 19A2 2 0 0 0 5 21V19M7 19V21H9V19M11 19V21H13V19M15 19V21H17V19M19 19V21A2 2 0 0 0 21 19Z",$9="M2,21L23,12L2,3V10L17,12L2,14V21Z",I3="M11,13.5V21.5H3V13.5H11M9,15.5H5V19.5H9V15.5M12,2L17.5,11H6.5L12,2M12,5.86L10.08,9H13.92L12,5.86M17.5,13C20,13 22,15 22,17.5C22,20 20,22 17.5,22C15,22 13,20 13,17.5C13,15 15,13 17.5,13M17.5,15A2.5,2.5 0 0,0 15,17.5A2.5,2.5 0 0,0 17.5,20A2.5,2.5 0 0,0 20,17.5A2.5,2.5 0 0,0 17.5,15Z",N9="M23,12H17V10L20.39,6H17V4H23V6L19.62,10H23V12M15,16H9V14L12.39,10H9V8H15V10L11.62,14H15V16M7,20H1V18L4.39,14H1V12H7V14L3.62,18H7V20Z",I9="M18,18H6V6H18V18Z",z9="M21,9L17,5V8H10V10H17V13M7,11L3,15L7,19V16H14V14H7V11Z",z3="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z",W9="M8 13C6.14 13 4.59 14.28 4.14 16H2V18H4.14C4.59 19.72 6.14 21 8 21S11.41 19.72 11.86 18H22V16H11.86C11.41 14.28 9.86 13 8 13M8 19C6.9 19 6 18.1 6 17C6 15.9 6.9 15 8 15S10 15.9 10 17C10 18.1 9.1 19 8 19M19.86 6C19.41 4.28 17.86 3 16 3S12.59 4.28 12.14 6H2V8H12.14C12.59 9.72 14.14 11 16 11S19.41 9.72 19.86 8H22V6H19.86M16 9C14.9 9 14 8.1 14 7C14 5.9 14.9 5 16 5S18 5.9 18 7C18 8.1 17.1 9 16 9Z",G9="M13.5,7A6.5,6.5 0 0,1 20,13.5A6.5,6.5 0 0,1 13.5,20H10V18H13.5C16,18 18,16 18,13.5C18,11 16,9 13.5,9H7.83L10.91,12.09L9.5,13.5L4,8L9.5,2.5L10.92,3.91L7.83,7H13.5M6,18H8V20H6V18Z"});var W3,G3,k7,U9,Y5,Q9,g,q9,T7,P7=l(()=>{W3=globalThis,G3=W3.ShadowRoot&&(W3.ShadyCSS===void 0||W3.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,k7=Symbol(),U9=new WeakMap,Y5=class{constructor(C,V,L){if(this._$cssResult$=!0,L!==k7)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=C,this.t=V}get styleSheet(){let C=this.o,V=this.t;if(G3&&C===void 0){let L=V!==void 0&&V.length===1;L&&(C=U9.get(V)),C===void 0&&((this.o=C=new CSSStyleSheet).replaceSync(this.cssText),L&&U9.set(V,C))}return C}toString(){return this.cssText}},Q9=H=>new Y5(typeof H=="string"?H:H+"",void 0,k7),g=(H,...C)=>{let V=H.length===1?H[0]:C.reduce((L,e,r)=>L+(t=>{if(t._$cssResult$===!0)return t.cssText;if(typeof t=="number")return t;throw Error("Value passed to 'css' function must be a 'css' function result: "+t+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+H[r+1],H[0]);return new Y5(V,H,k7)},q9=(H,C)=>{if(G3)H.adoptedStyleSheets=C.map(V=>V instanceof CSSStyleSheet?V:V.styleSheet);else for(let V of C){let L=document.createElement("style"),e=W3.litNonce;e!==void 0&&L.setAttribute("nonce",e),L.textContent=V.cssText,H.appendChild(L)}},T7=G3?H=>H:H=>H instanceof CSSStyleSheet?(C=>{let V="";for(let L of C.cssRules)V+=L.cssText;return Q9(V)})(H):H});var qH,KH,jH,YH,XH,JH,U3,K9,CV,HV,X5,J5,Q3,j9,L2,C3=l(()=>{P7();P7();({is:qH,defineProperty:KH,getOwnPropertyDescriptor:jH,getOwnPropertyNames:YH,getOwnPropertySymbols:XH,getPrototypeOf:JH}=Object),U3=globalThis,K9=U3.trustedTypes,CV=K9?K9.emptyScript:"",HV=U3.reactiveElementPolyfillSupport,X5=(H,C)=>H,J5={toAttribute(H,C){switch(C){case Boolean:H=H?CV:null;break;case Object:case Array:H=H==null?H:JSON.stringify(H)}return H},fromAttribute(H,C){let V=H;switch(C){case Boolean:V=H!==null;break;case Number:V=H===null?null:Number(H);break;case Object:case Array:try{V=JSON.parse(H)}catch{V=null}}return V}},Q3=(H,C)=>!qH(H,C),j9={attribute:!0,type:String,converter:J5,reflect:!1,useDefault:!1,hasChanged:Q3};Symbol.metadata??=Symbol("metadata"),U3.litPropertyMetadata??=new WeakMap;L2=class extends HTMLElement{static addInitializer(C){this._$Ei(),(this.l??=[]).push(C)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(C,V=j9){if(V.state&&(V.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(C)&&((V=Object.create(V)).wrapped=!0),this.elementProperties.set(C,V),!V.noAccessor){let L=Symbol(),e=this.getPropertyDescriptor(C,L,V);e!==void 0&&KH(this.prototype,C,e)}}static getPropertyDescriptor(C,V,L){let{get:e,set:r}=jH(this.prototype,C)??{get(){return this[V]},set(t){this[V]=t}};return{get:e,set(t){let M=e?.call(this);r?.call(this,t),this.requestUpdate(C,M,L)},configurable:!0,enumerable:!0}}static getPropertyOptions(C){return this.elementProperties.get(C)??j9}static _$Ei(){if(this.hasOwnProperty(X5("elementProperties")))return;let C=JH(this);C.finalize(),C.l!==void 0&&(this.l=[...C.l]),this.elementProperties=new Map(C.elementProperties)}static finalize(){if(this.hasOwnProperty(X5("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(X5("properties"))){let V=this.properties,L=[...YH(V),...XH(V)];for(let e of L)this.createProperty(e,V[e])}let C=this[Symbol.metadata];if(C!==null){let V=litPropertyMetadata.get(C);if(V!==void 0)for(let[L,e]of V)this.elementProperties.set(L,e)}this._$Eh=new Map;for(let[V,L]of this.elementProperties){let e=this._$Eu(V,L);e!==void 0&&this._$Eh.set(e,V)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(C){let V=[];if(Array.isArray(C)){let L=new Set(C.flat(1/0).reverse());for(let e of L)V.unshift(T7(e))}else C!==void 0&&V.push(T7(C));return V}static _$Eu(C,V){let L=V.attribute;return L===!1?void 0:typeof L=="string"?L:typeof C=="string"?C.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(C=>this.enableUpdating=C),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(C=>C(this))}addController(C){(this._$EO??=new Set).add(C),this.renderRoot!==void 0&&this.isConnected&&C.hostConnected?.()}removeController(C){this._$EO?.delete(C)}_$E_(){let C=new Map,V=this.constructor.elementProperties;for(let L of V.keys())this.hasOwnProperty(L)&&(C.set(L,this[L]),delete this[L]);C.size>0&&(this._$Ep=C)}createRenderRoot(){let C=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return q9(C,this.constructor.elementStyles),C}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(C=>C.hostConnected?.())}enableUpdating(C){}disconnectedCallback(){this._$EO?.forEach(C=>C.hostDisconnected?.())}attributeChangedCallback(C,V,L){this._$AK(C,L)}_$ET(C,V){let L=this.constructor.elementProperties.get(C),e=this.constructor._$Eu(C,L);if(e!==void 0&&L.reflect===!0){let r=(L.converter?.toAttribute!==void 0?L.converter:J5).toAttribute(V,L.type);this._$Em=C,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(C,V){let L=this.constructor,e=L._$Eh.get(C);if(e!==void 0&&this._$Em!==e){let r=L.getPropertyOptions(e),t=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:J5;this._$Em=e;let M=t.fromAttribute(V,r.type);this[e]=M??this._$Ej?.get(e)??M,this._$Em=null}}requestUpdate(C,V,L,e=!1,r){if(C!==void 0){let t=this.constructor;if(e===!1&&(r=this[C]),L??=t.getPropertyOptions(C),!((L.hasChanged??Q3)(r,V)||L.useDefault&&L.reflect&&r===this._$Ej?.get(C)&&!this.hasAttribute(t._$Eu(C,L))))return;this.C(C,V,L)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(C,V,{useDefault:L,reflect:e,wrapped:r},t){L&&!(this._$Ej??=new Map).has(C)&&(this._$Ej.set(C,t??V??this[C]),r!==!0||t!==void 0)||(this._$AL.has(C)||(this.hasUpdated||L||(V=void 0),this._$AL.set(C,V)),e===!0&&this._$Em!==C&&(this._$Eq??=new Set).add(C))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(V){Promise.reject(V)}let C=this.scheduleUpdate();return C!=null&&await C,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let L=this.constructor.elementProperties;if(L.size>0)for(let[e,r]of L){let{wrapped:t}=r,M=this[e];t!==!0||this._$AL.has(e)||M===void 0||this.C(e,void 0,r,M)}}let C=!1,V=this._$AL;try{C=this.shouldUpdate(V),C?(this.willUpdate(V),this._$EO?.forEach(L=>L.hostUpdate?.()),this.update(V)):this._$EM()}catch(L){throw C=!1,this._$EM(),L}C&&this._$AE(V)}willUpdate(C){}_$AE(C){this._$EO?.forEach(V=>V.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(C)),this.updated(C)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(C){return!0}update(C){this._$Eq&&=this._$Eq.forEach(V=>this._$ET(V,this[V])),this._$EM()}updated(C){}firstUpdated(C){}};L2.elementStyles=[],L2.shadowRootOptions={mode:"open"},L2[X5("elementProperties")]=new Map,L2[X5("finalized")]=new Map,HV?.({ReactiveElement:L2}),(U3.reactiveElementVersions??=[]).push("2.1.2")});function t6(H,C){if(!E7(H)||!H.hasOwnProperty("raw"))throw Error("invalid template strings array");return X9!==void 0?X9.createHTML(C):C}function I2(H,C,V=H,L){if(C===u1)return C;let e=L!==void 0?V._$Co?.[L]:V._$Cl,r=L3(C)?void 0:C._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(H),e._$AT(H,V,L)),L!==void 0?(V._$Co??=[])[L]=e:V._$Cl=e),e!==void 0&&(C=I2(H,e._$AS(H,C.values),e,L)),C}var _7,Y9,q3,X9,R7,e2,F7,VV,N2,V3,L3,E7,e6,B7,H3,J9,C6,D2,H6,V6,r6,D7,p,C0,hM,u1,s,L6,$2,M6,e3,K3,l5,z2,j3,Y3,X3,J3,i6,LV,H0,S2=l(()=>{_7=globalThis,Y9=H=>H,q3=_7.trustedTypes,X9=q3?q3.createPolicy("lit-html",{createHTML:H=>H}):void 0,R7="$lit$",e2=`lit$${Math.random().toFixed(9).slice(2)}$`,F7="?"+e2,VV=`<${F7}>`,N2=document,V3=()=>N2.createComment(""),L3=H=>H===null||typeof H!="object"&&typeof H!="function",E7=Array.isArray,e6=H=>E7(H)||typeof H?.[Symbol.iterator]=="function",B7=`[ 	
\f\r]`,H3=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,J9=/-->/g,C6=/>/g,D2=RegExp(`>|${B7}(?:([^\\s"'>=/]+)(${B7}*=${B7}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),H6=/'/g,V6=/"/g,r6=/^(?:script|style|textarea|title)$/i,D7=H=>(C,...V)=>({_$litType$:H,strings:C,values:V}),p=D7(1),C0=D7(2),hM=D7(3),u1=Symbol.for("lit-noChange"),s=Symbol.for("lit-nothing"),L6=new WeakMap,$2=N2.createTreeWalker(N2,129);M6=(H,C)=>{let V=H.length-1,L=[],e,r=C===2?"<svg>":C===3?"<math>":"",t=H3;for(let M=0;M<V;M++){let i=H[M],o,a,n=-1,A=0;for(;A<i.length&&(t.lastIndex=A,a=t.exec(i),a!==null);)A=t.lastIndex,t===H3?a[1]==="!--"?t=J9:a[1]!==void 0?t=C6:a[2]!==void 0?(r6.test(a[2])&&(e=RegExp("</"+a[2],"g")),t=D2):a[3]!==void 0&&(t=D2):t===D2?a[0]===">"?(t=e??H3,n=-1):a[1]===void 0?n=-2:(n=t.lastIndex-a[2].length,o=a[1],t=a[3]===void 0?D2:a[3]==='"'?V6:H6):t===V6||t===H6?t=D2:t===J9||t===C6?t=H3:(t=D2,e=void 0);let d=t===D2&&H[M+1].startsWith("/>")?" ":"";r+=t===H3?i+VV:n>=0?(L.push(o),i.slice(0,n)+R7+i.slice(n)+e2+d):i+e2+(n===-2?M:d)}return[t6(H,r+(H[V]||"<?>")+(C===2?"</svg>":C===3?"</math>":"")),L]},e3=class H{constructor({strings:C,_$litType$:V},L){let e;this.parts=[];let r=0,t=0,M=C.length-1,i=this.parts,[o,a]=M6(C,V);if(this.el=H.createElement(o,L),$2.currentNode=this.el.content,V===2||V===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(e=$2.nextNode())!==null&&i.length<M;){if(e.nodeType===1){if(e.hasAttributes())for(let n of e.getAttributeNames())if(n.endsWith(R7)){let A=a[t++],d=e.getAttribute(n).split(e2),v=/([.?@])?(.*)/.exec(A);i.push({type:1,index:r,name:v[2],strings:d,ctor:v[1]==="."?j3:v[1]==="?"?Y3:v[1]==="@"?X3:z2}),e.removeAttribute(n)}else n.startsWith(e2)&&(i.push({type:6,index:r}),e.removeAttribute(n));if(r6.test(e.tagName)){let n=e.textContent.split(e2),A=n.length-1;if(A>0){e.textContent=q3?q3.emptyScript:"";for(let d=0;d<A;d++)e.append(n[d],V3()),$2.nextNode(),i.push({type:2,index:++r});e.append(n[A],V3())}}}else if(e.nodeType===8)if(e.data===F7)i.push({type:2,index:r});else{let n=-1;for(;(n=e.data.indexOf(e2,n+1))!==-1;)i.push({type:7,index:r}),n+=e2.length-1}r++}}static createElement(C,V){let L=N2.createElement("template");return L.innerHTML=C,L}};K3=class{constructor(C,V){this._$AV=[],this._$AN=void 0,this._$AD=C,this._$AM=V}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(C){let{el:{content:V},parts:L}=this._$AD,e=(C?.creationScope??N2).importNode(V,!0);$2.currentNode=e;let r=$2.nextNode(),t=0,M=0,i=L[0];for(;i!==void 0;){if(t===i.index){let o;i.type===2?o=new l5(r,r.nextSibling,this,C):i.type===1?o=new i.ctor(r,i.name,i.strings,this,C):i.type===6&&(o=new J3(r,this,C)),this._$AV.push(o),i=L[++M]}t!==i?.index&&(r=$2.nextNode(),t++)}return $2.currentNode=N2,e}p(C){let V=0;for(let L of this._$AV)L!==void 0&&(L.strings!==void 0?(L._$AI(C,L,V),V+=L.strings.length-2):L._$AI(C[V])),V++}},l5=class H{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(C,V,L,e){this.type=2,this._$AH=s,this._$AN=void 0,this._$AA=C,this._$AB=V,this._$AM=L,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let C=this._$AA.parentNode,V=this._$AM;return V!==void 0&&C?.nodeType===11&&(C=V.parentNode),C}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(C,V=this){C=I2(this,C,V),L3(C)?C===s||C==null||C===""?(this._$AH!==s&&this._$AR(),this._$AH=s):C!==this._$AH&&C!==u1&&this._(C):C._$litType$!==void 0?this.$(C):C.nodeType!==void 0?this.T(C):e6(C)?this.k(C):this._(C)}O(C){return this._$AA.parentNode.insertBefore(C,this._$AB)}T(C){this._$AH!==C&&(this._$AR(),this._$AH=this.O(C))}_(C){this._$AH!==s&&L3(this._$AH)?this._$AA.nextSibling.data=C:this.T(N2.createTextNode(C)),this._$AH=C}$(C){let{values:V,_$litType$:L}=C,e=typeof L=="number"?this._$AC(C):(L.el===void 0&&(L.el=e3.createElement(t6(L.h,L.h[0]),this.options)),L);if(this._$AH?._$AD===e)this._$AH.p(V);else{let r=new K3(e,this),t=r.u(this.options);r.p(V),this.T(t),this._$AH=r}}_$AC(C){let V=L6.get(C.strings);return V===void 0&&L6.set(C.strings,V=new e3(C)),V}k(C){E7(this._$AH)||(this._$AH=[],this._$AR());let V=this._$AH,L,e=0;for(let r of C)e===V.length?V.push(L=new H(this.O(V3()),this.O(V3()),this,this.options)):L=V[e],L._$AI(r),e++;e<V.length&&(this._$AR(L&&L._$AB.nextSibling,e),V.length=e)}_$AR(C=this._$AA.nextSibling,V){for(this._$AP?.(!1,!0,V);C!==this._$AB;){let L=Y9(C).nextSibling;Y9(C).remove(),C=L}}setConnected(C){this._$AM===void 0&&(this._$Cv=C,this._$AP?.(C))}},z2=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(C,V,L,e,r){this.type=1,this._$AH=s,this._$AN=void 0,this.element=C,this.name=V,this._$AM=e,this.options=r,L.length>2||L[0]!==""||L[1]!==""?(this._$AH=Array(L.length-1).fill(new String),this.strings=L):this._$AH=s}_$AI(C,V=this,L,e){let r=this.strings,t=!1;if(r===void 0)C=I2(this,C,V,0),t=!L3(C)||C!==this._$AH&&C!==u1,t&&(this._$AH=C);else{let M=C,i,o;for(C=r[0],i=0;i<r.length-1;i++)o=I2(this,M[L+i],V,i),o===u1&&(o=this._$AH[i]),t||=!L3(o)||o!==this._$AH[i],o===s?C=s:C!==s&&(C+=(o??"")+r[i+1]),this._$AH[i]=o}t&&!e&&this.j(C)}j(C){C===s?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,C??"")}},j3=class extends z2{constructor(){super(...arguments),this.type=3}j(C){this.element[this.name]=C===s?void 0:C}},Y3=class extends z2{constructor(){super(...arguments),this.type=4}j(C){this.element.toggleAttribute(this.name,!!C&&C!==s)}},X3=class extends z2{constructor(C,V,L,e,r){super(C,V,L,e,r),this.type=5}_$AI(C,V=this){if((C=I2(this,C,V,0)??s)===u1)return;let L=this._$AH,e=C===s&&L!==s||C.capture!==L.capture||C.once!==L.once||C.passive!==L.passive,r=C!==s&&(L===s||e);e&&this.element.removeEventListener(this.name,this,L),r&&this.element.addEventListener(this.name,this,C),this._$AH=C}handleEvent(C){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,C):this._$AH.handleEvent(C)}},J3=class{constructor(C,V,L){this.element=C,this.type=6,this._$AN=void 0,this._$AM=V,this.options=L}get _$AU(){return this._$AM._$AU}_$AI(C){I2(this,C)}},i6={M:R7,P:e2,A:F7,C:1,L:M6,R:K3,D:e6,V:I2,I:l5,H:z2,N:Y3,U:X3,B:j3,F:J3},LV=_7.litHtmlPolyfillSupport;LV?.(e3,l5),(_7.litHtmlVersions??=[]).push("3.3.3");H0=(H,C,V)=>{let L=V?.renderBefore??C,e=L._$litPart$;if(e===void 0){let r=V?.renderBefore??null;L._$litPart$=e=new l5(C.insertBefore(V3(),r),r,void 0,V??{})}return e._$AI(H),e}});var $7,f2,eV,o6=l(()=>{C3();C3();S2();S2();$7=globalThis,f2=class extends L2{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let C=super.createRenderRoot();return this.renderOptions.renderBefore??=C.firstChild,C}update(C){let V=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(C),this._$Do=H0(V,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return u1}};f2._$litElement$=!0,f2.finalized=!0,$7.litElementHydrateSupport?.({LitElement:f2});eV=$7.litElementPolyfillSupport;eV?.({LitElement:f2});($7.litElementVersions??=[]).push("4.2.2")});var a6=l(()=>{});var B=l(()=>{C3();S2();o6();a6()});var n6=l(()=>{});function w(H){return(C,V)=>typeof V=="object"?tV(H,C,V):((L,e,r)=>{let t=e.hasOwnProperty(r);return e.constructor.createProperty(r,L),t?Object.getOwnPropertyDescriptor(e,r):void 0})(H,C,V)}var rV,tV,N7=l(()=>{C3();rV={attribute:!0,type:String,converter:J5,reflect:!1,hasChanged:Q3},tV=(H=rV,C,V)=>{let{kind:L,metadata:e}=V,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),L==="setter"&&((H=Object.create(H)).wrapped=!0),r.set(V.name,H),L==="accessor"){let{name:t}=V;return{set(M){let i=C.get.call(this);C.set.call(this,M),this.requestUpdate(t,i,H,!0,M)},init(M){return M!==void 0&&this.C(t,void 0,H,M),M}}}if(L==="setter"){let{name:t}=V;return function(M){let i=this[t];C.call(this,M),this.requestUpdate(t,i,H,!0,M)}}throw Error("Unsupported decorator location: "+L)}});function O(H){return w({...H,state:!0,attribute:!1})}var A6=l(()=>{N7();});var d6=l(()=>{});var W2,v5=l(()=>{W2=(H,C,V)=>(V.configurable=!0,V.enumerable=!0,Reflect.decorate&&typeof C!="object"&&Object.defineProperty(H,C,V),V)});function L1(H,C){return(V,L,e)=>{let r=t=>t.renderRoot?.querySelector(H)??null;if(C){let{get:t,set:M}=typeof L=="object"?V:e??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return W2(V,L,{get(){let i=t.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&M.call(this,i)),i}})}return W2(V,L,{get(){return r(this)}})}}var p6=l(()=>{v5();});var s6=l(()=>{v5();});var m6=l(()=>{v5();});var l6=l(()=>{v5();});var v6=l(()=>{v5();});var j=l(()=>{n6();N7();A6();d6();p6();s6();m6();l6();v6()});var r2,u5,g2,V0=l(()=>{r2={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},u5=H=>(...C)=>({_$litDirective$:H,values:C}),g2=class{constructor(C){}get _$AU(){return this._$AM._$AU}_$AT(C,V,L){this._$Ct=C,this._$AM=V,this._$Ci=L}_$AS(C,V){return this.update(C,V)}update(C,V){return this.render(...V)}}});var MV,u6,I7,c6,h6,x6,t2,O2,iV,G2,r3,L0,Z6,e0=l(()=>{S2();({I:MV}=i6),u6=H=>H,I7=(H,C)=>C===void 0?H?._$litType$!==void 0:H?._$litType$===C,c6=H=>H?._$litType$?.h!=null,h6=H=>H.strings===void 0,x6=()=>document.createComment(""),t2=(H,C,V)=>{let L=H._$AA.parentNode,e=C===void 0?H._$AB:C._$AA;if(V===void 0){let r=L.insertBefore(x6(),e),t=L.insertBefore(x6(),e);V=new MV(r,t,H,H.options)}else{let r=V._$AB.nextSibling,t=V._$AM,M=t!==H;if(M){let i;V._$AQ?.(H),V._$AM=H,V._$AP!==void 0&&(i=H._$AU)!==t._$AU&&V._$AP(i)}if(r!==e||M){let i=V._$AA;for(;i!==r;){let o=u6(i).nextSibling;u6(L).insertBefore(i,e),i=o}}}return V},O2=(H,C,V=H)=>(H._$AI(C,V),H),iV={},G2=(H,C=iV)=>H._$AH=C,r3=H=>H._$AH,L0=H=>{H._$AR(),H._$AA.remove()},Z6=H=>{H._$AR()}});var S6,f6,g6=l(()=>{S2();V0();e0();S6=H=>c6(H)?H._$litType$.h:H.strings,f6=u5(class extends g2{constructor(H){super(H),this.et=new WeakMap}render(H){return[H]}update(H,[C]){let V=I7(this.it)?S6(this.it):null,L=I7(C)?S6(C):null;if(V!==null&&(L===null||V!==L)){let e=r3(H).pop(),r=this.et.get(V);if(r===void 0){let t=document.createDocumentFragment();r=H0(s,t),r.setConnected(!1),this.et.set(V,r)}G2(r,[e]),t2(r,void 0,e)}if(L!==null){if(V===null||V!==L){let e=this.et.get(L);if(e!==void 0){let r=r3(e).pop();Z6(H),t2(H,void 0,r),G2(H,[r])}}this.it=C}else this.it=void 0;return this.render(C)}})});var O6=l(()=>{g6()});var y6,x5,w6=l(()=>{S2();V0();e0();y6=(H,C,V)=>{let L=new Map;for(let e=C;e<=V;e++)L.set(H[e],e);return L},x5=u5(class extends g2{constructor(H){if(super(H),H.type!==r2.CHILD)throw Error("repeat() can only be used in text expressions")}dt(H,C,V){let L;V===void 0?V=C:C!==void 0&&(L=C);let e=[],r=[],t=0;for(let M of H)e[t]=L?L(M,t):t,r[t]=V(M,t),t++;return{values:r,keys:e}}render(H,C,V){return this.dt(H,C,V).values}update(H,[C,V,L]){let e=r3(H),{values:r,keys:t}=this.dt(C,V,L);if(!Array.isArray(e))return this.ut=t,r;let M=this.ut??=[],i=[],o,a,n=0,A=e.length-1,d=0,v=r.length-1;for(;n<=A&&d<=v;)if(e[n]===null)n++;else if(e[A]===null)A--;else if(M[n]===t[d])i[d]=O2(e[n],r[d]),n++,d++;else if(M[A]===t[v])i[v]=O2(e[A],r[v]),A--,v--;else if(M[n]===t[v])i[v]=O2(e[n],r[v]),t2(H,i[v+1],e[n]),n++,v--;else if(M[A]===t[d])i[d]=O2(e[A],r[d]),t2(H,e[n],e[A]),A--,d++;else if(o===void 0&&(o=y6(t,d,v),a=y6(M,n,A)),o.has(M[n]))if(o.has(M[A])){let c=a.get(t[d]),h=c!==void 0?e[c]:null;if(h===null){let Z=t2(H,e[n]);O2(Z,r[d]),i[d]=Z}else i[d]=O2(h,r[d]),t2(H,e[n],h),e[c]=null;d++}else L0(e[A]),A--;else L0(e[n]),n++;for(;d<=v;){let c=t2(H,i[v+1]);O2(c,r[d]),i[d++]=c}for(;n<=A;){let c=e[n++];c!==null&&L0(c)}return this.ut=t,G2(H,i),u1}})});var r0=l(()=>{w6()});function W(H){if(H instanceof d1)return H;if(H===3)return new d1("offline","");let{code:C,message:V,error:L,body:e}=H??{};return e?W(e):typeof L=="object"?W(L):C===3?new d1("offline",""):C==="unknown_command"?new d1("not_loaded",""):new d1(String(C??"failed"),V??L??"")}function b6(H){throw W(H)}function D(H,C,V){return H.callWS({...V,type:`home_copilot/${C}`}).catch(b6)}async function t0(H,C,V,L){let e={...V,type:`home_copilot/${C}`},r=await H.connection.subscribeMessage(L,e,{resubscribe:!1}).catch(b6);return()=>{r().catch(()=>{})}}var d1,Y=l(()=>{"use strict";d1=class extends Error{constructor(V,L){super(L);this.code=V}get mayPass(){return this.code==="offline"||this.code==="not_loaded"}}});function m1(H){return/^(de|gsw)\b/.test(H)?"de":"en"}function x1(){return m1(document.documentElement.lang)}function t1(H,C){return V=>(L,e={})=>{let r={en:H,de:C}[V][L];return(typeof r=="string"?r:r[e.count===1?0:1]).replace(/\{(\w+)\}/g,(M,i)=>e[i]?.toLocaleString(V)??"")}}var V1=l(()=>{"use strict"});var l1,U2=l(()=>{"use strict";V1();l1=t1({loading:"Loading",retry:"Try again",cancel:"Cancel",close:"Close",undo:"Undo",title:"Title",offline:"Home CoPilot is not reachable",offline_hint:"This reconnects by itself. If it lasts, check that its app or container runs, and look for a repair in Settings.",not_loaded:"Home CoPilot is not running",not_loaded_hint:"It may still be starting. Otherwise, check it under Settings, Devices & services.",unauthorized:"For administrators only",unauthorized_hint:"Ask an administrator of this home.",failed:"That did not work",show_more:"Show {count} more",page:"page {page}",carries_on:"Home CoPilot carries on with it in the background.",floor:"Floor",floors:"Floors",zone:"Zone",zones:"Zones",area:"Area",areas:"Areas",place_gone:"“{name}” no longer exists, so the whole home is shown.",week_hours:"When it happens",week_hours_peak:"Most often on {day} around {time}"},{loading:"Wird geladen",retry:"Erneut versuchen",cancel:"Abbrechen",close:"Schließen",undo:"Rückgängig",title:"Titel",offline:"Home CoPilot ist nicht erreichbar",offline_hint:"Die Verbindung kommt von selbst zurück. Falls nicht, prüfe, ob die App oder der Container läuft, und sieh in den Einstellungen nach Reparaturen.",not_loaded:"Home CoPilot läuft nicht",not_loaded_hint:"Vielleicht startet es noch. Sieh sonst unter Einstellungen, Geräte & Dienste nach.",unauthorized:"Nur für Administratoren",unauthorized_hint:"Frag jemanden, der dieses Zuhause verwaltet.",failed:"Das hat nicht geklappt",show_more:"{count} weitere anzeigen",page:"Seite {page}",carries_on:"Home CoPilot macht im Hintergrund damit weiter.",floor:"Etage",floors:"Etagen",zone:"Zone",zones:"Zonen",area:"Bereich",areas:"Bereiche",place_gone:"„{name}“ gibt es nicht mehr, daher ist das ganze Zuhause zu sehen.",week_hours:"Wann es passiert",week_hours_peak:"Am häufigsten am {day} gegen {time}"})});function aV(H){let C=T6.get(H)??!!new Intl.DateTimeFormat(H,{hour:"numeric"}).resolvedOptions().hour12;return T6.set(H,C),C}var oV,k6,T6,c5,z7=l(()=>{"use strict";oV=[["day",172800,86400],["hour",3600,3600],["minute",60,60]],k6=Date.UTC(2024,0,1),T6=new Map;c5=class{constructor(C){this.hass=C}get hasTwelveHours(){let{language:C,time_format:V}=this.hass.locale;return V==="12"||V!=="24"&&aV(V==="system"?void 0:C)}number(C,V={maximumFractionDigits:1}){return C.toLocaleString(this.hass.locale.language,V)}percent(C){return this.number(C,{style:"percent"})}bytes(C){let V=Math.ceil(C/1024);return V<1e3?this.amount(V,"kilobyte"):this.amount(V/1024,"megabyte")}duration(C){let[V,,L]=oV.find(([,e])=>C>=e)??["second",0,1];return this.amount(C/L,V)}date(C){return this.moment(C,{day:"numeric",month:"short"})}time(C){return this.moment(C,{hour:"numeric",minute:"2-digit"})}dateTime(C){return`${this.moment(C,{weekday:"short",day:"numeric",month:"short"})}, ${this.time(C)}`}weekday(C,V="short"){return this.moment(k6+C*864e5,{weekday:V,timeZone:"UTC"})}hour(C){return this.moment(k6+C*36e5,{hour:"numeric",timeZone:"UTC"})}amount(C,V){return this.number(C,{style:"unit",unit:V,maximumFractionDigits:1})}moment(C,V){let{locale:L,config:e}=this.hass;return new Date(C).toLocaleString(L.language,{timeZone:e.time_zone,hourCycle:this.hasTwelveHours?"h12":"h23",...V})}}});var nV,AV,dV,G,S1=l(()=>{"use strict";B();nV=g`
  :host {
    display: block;
    min-width: 0;
    line-height: 1.5;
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
`,AV=g`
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
  .badge.warning {
    --badge-color: var(--warning-color);
  }
  .badge.success {
    --badge-color: var(--success-color);
  }
  .badge.error {
    --badge-color: var(--error-color);
  }
  .badge.quiet {
    --badge-color: var(--secondary-text-color);
  }
  summary {
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > .icon:last-child {
    color: var(--secondary-text-color);
    transition: rotate 0.15s;
  }
  [open] > summary > .icon:last-child {
    rotate: 180deg;
  }
  .fold > summary {
    display: flex;
    align-items: center;
    gap: 4px;
    width: fit-content;
    min-height: 32px;
    color: var(--secondary-text-color);
  }
  .fold > summary > .icon {
    width: 20px;
  }
  blockquote {
    margin: 4px 0 0;
    padding-inline-start: 12px;
    border-inline-start: 3px solid var(--divider-color);
    color: var(--secondary-text-color);
    white-space: pre-line;
    overflow-wrap: anywhere;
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
  select.field {
    padding-inline-end: 32px;
    text-overflow: ellipsis;
    appearance: none;
    /* The small triangle of Home Assistant's own lists, in the theme's colour. */
    background-image: conic-gradient(
      from -45deg at 50% 100%,
      var(--secondary-text-color) 90deg,
      transparent 0
    );
    background-position: right 12px center;
    background-size: 10px 5px;
    background-repeat: no-repeat;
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
`,dV=g`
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
  .spinner {
    flex: none;
    width: 18px;
    height: 18px;
    border: 2px solid var(--copilot-tint);
    border-top-color: var(--primary-color);
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  .meter {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--copilot-tint);
  }
  .meter > span {
    display: block;
    height: 100%;
    background: var(--primary-color);
    transition: width 0.3s;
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
    height: 1.5em;
    color: var(--notice-color);
  }
`,G=[nV,AV,dV]});function F(H){return C=>{customElements.get(H)||customElements.define(H,C)}}var pV,k,M1=l(()=>{"use strict";B();j();U2();z7();V1();S1();pV=["language","locale","themes","user","connected","entities","devices","areas"];k=class extends f2{constructor(){super(...arguments);this.hassListeners=new Set;this.redraws=0}redraw(){this.redraws++}get language(){return m1(this.hass.language)}get locale(){return{language:this.language,time_format:this.formats.hasTwelveHours?"12":"24"}}get isAdmin(){return this.hass.user?.is_admin??!1}get common(){return l1(this.language)}get formats(){return new c5(this.hass)}hassMatters(V){return pV.some(L=>V[L]!==this.hass[L])}shouldUpdate(V){if(!this.hass)return!1;for(let e of this.hassListeners)e();let L=V.get("hass");return!L||V.size>1||this.hassMatters(L)}};k.styles=G,u([w({attribute:!1})],k.prototype,"hass",2),u([O()],k.prototype,"redraws",2)});function F1(H,C,V){H.dispatchEvent(new CustomEvent(C,{detail:V,bubbles:!0,composed:!0}))}function M0(H,C){F1(H,"hass-more-info",{entityId:C})}function P6(H,C){return H.states[C]?.attributes.friendly_name??C}function B6(){return document.querySelector("home-assistant")?.hass}function a1(H,C,V){let L=document.querySelector("home-assistant")??H;F1(L,"hass-notification",{message:C,action:V,duration:V?1e4:5e3})}var f1=l(()=>{"use strict"});async function sV({loadSelector:H,...C}){let V=B6(),L=V&&await H?.(V).catch(()=>{});return L?{...C,selector:L}:C}async function mV(H){return{schema:[{name:"title",label:l1(x1())("title"),selector:{text:{}}},...await Promise.all(H.map(sV))],computeLabel:V=>V.label,computeHelper:V=>V.helper}}function lV(H){let C=H.filter(V=>"select"in V.selector&&V.default!==void 0);return Object.fromEntries(C.map(V=>[V.name,V.default]))}function h5(H,C){return V=>{customElements.get(H)||(Object.assign(V,{getConfigForm:()=>mV(C(x1()).options),getStubConfig:()=>lV(C(x1()).options)}),F(H)(V),(window.customCards??=[]).push({type:H,preview:!0,get name(){return C(x1()).name},get description(){return C(x1()).description}}))}}var g1,i0=l(()=>{"use strict";B();j();U2();M1();f1();V1();S1();g1=class extends k{constructor(){super(...arguments);this.config={}}setConfig(V){this.config=V}render(){let{title:V}=this.config;return p`<ha-card
      >${V?p`<h2 class="card-title">${V}</h2>`:s}${this.renderContent()}</ha-card
    >`}};g1.styles=[G,g`
      :host {
        height: 100%;
      }
      ha-card {
        display: flex;
        flex-direction: column;
        height: 100%;
        overflow: hidden;
      }
    `],u([O()],g1.prototype,"config",2)});var _6,R6=l(()=>{S2();V0();e0();_6=u5(class extends g2{constructor(H){if(super(H),H.type!==r2.PROPERTY&&H.type!==r2.ATTRIBUTE&&H.type!==r2.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!h6(H))throw Error("`live` bindings can only contain a single expression")}render(H){return H}update(H,[C]){if(C===u1||C===s)return C;let V=H.element,L=H.name;if(H.type===r2.PROPERTY){if(C===V[L])return u1}else if(H.type===r2.BOOLEAN_ATTRIBUTE){if(!!C===V.hasAttribute(L))return u1}else if(H.type===r2.ATTRIBUTE&&V.getAttribute(L)===C+"")return u1;return G2(H),C}})});var F6=l(()=>{R6()});function y(H){return p`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${H}></path></svg>`}function U(H,C,V,L=!1){return p`<button
    type="button"
    class="icon-button"
    ?disabled=${L}
    aria-label=${C}
    title=${C}
    @click=${V}
  >
    ${y(H)}
  </button>`}function _(H,C,V={}){return p`<button
    type="button"
    class="button ${V.look??"plain"}"
    ?disabled=${V.disabled}
    @click=${C}
  >
    ${V.icon?y(V.icon):s}${H}
  </button>`}function M2(H,C,V){return p`<button type="button" class="chip" aria-pressed=${C} @click=${V}>${H}</button>`}function Q2(H,C,V="plain"){return p`<a class="button ${V}" href=${C}>${H}</a>`}function i2(H,C){return p`<details class="fold">
    <summary>${H}${y(p5)}</summary>
    ${C}
  </details>`}function o0(H,C){let V=Math.round(100*C);return p`<div class="meter" role="progressbar" aria-label=${H} aria-valuenow=${V}>
    <span style="width: ${V}%"></span>
  </div>`}function Z5(H,C){return p`<input
    class="field grow"
    type="search"
    maxlength="200"
    aria-label=${H}
    placeholder=${H}
    @input=${V=>C(V.target.value)}
  />`}function t3(H,C,V){return p`<label class="row">
    <input type="checkbox" .checked=${C} @change=${()=>V(!C)} />
    ${H}
  </label>`}function a0(H,C){return H.map(V=>"heading"in V?V.choices.length?p`<optgroup label=${V.heading}>${a0(V.choices,C)}</optgroup>`:s:p`<option value=${V[0]} .selected=${_6(V[0]===C)}>${V[1]}</option>`)}function q2(H,C,V,L){return p`<select
    class="field"
    aria-label=${H}
    @change=${e=>L(e.target.value)}
  >
    ${a0(C,V)}
  </select>`}var Q=l(()=>{"use strict";q();B();F6()});function e1(H,C,V,L){return p`<div class="state" role="status">
    <span class="badge">${y(H)}</span>
    <p class="heading">${C}</p>
    ${V?p`<p class="secondary">${V}</p>`:s} ${L}
  </div>`}function S5(H){return p`<div class="skeleton" role="progressbar" aria-label=${l1(H)("loading")}>
    <span></span><span></span><span></span>
  </div>`}function E6(H,{code:C,message:V}){let L=l1(H);return C==="unauthorized"?[N3,L(C),L("unauthorized_hint")]:C==="offline"||C==="not_loaded"?[k9,L(C),L(`${C}_hint`)]:[g7,L("failed"),V]}function D6(H,C,V){let L=V&&C.code!=="unauthorized";return e1(...E6(H,C),L?_(l1(H)("retry"),V):s)}function J(H,C){return p`<div class="notice ${H}" role=${H==="error"?"alert":"note"}>
    ${y(H==="info"?y9:g7)}
    <div>${C}</div>
  </div>`}function O1(H,C){let[,V,L]=E6(H,C);return L&&L===C.message?L:V}function f5(H,C){return C?J("error",O1(H,C)):s}var n1=l(()=>{"use strict";q();B();U2();Q()});var G7,W7,E1,n0=l(()=>{"use strict";Y();G7=1e4,W7=class{constructor(){this.listeners=new Set}listen(C,V){this.listeners.add(V),C.connected?this.subscription??=this.start(C):(clearTimeout(this.retry),this.subscription=this.condition=void 0)}leave(C){this.listeners.delete(C),!this.listeners.size&&(clearTimeout(this.retry),this.subscription?.then(V=>V?.()),this.subscription=this.condition=void 0)}start(C){let V=e=>{if(this.subscription===L){this.condition=e;for(let r of this.listeners)r()}},L=t0(C,"subscribe_status",{},V).catch(()=>{this.subscription===L&&(this.retry=setTimeout(()=>this.subscription=this.start(C),G7)),V({connection:"not_loaded"})});return L}},E1=new W7});var C1,q1=l(()=>{"use strict";Y();n1();n0();C1=class{constructor(C,V){this.host=C;this.source=V;this.latest=0;this.loadIfStale=()=>{let{condition:C}=E1,V=C&&JSON.stringify([C.connection,C.status?.revision,this.host.locale,this.source.inputs?.()]);V!==this.loadedFor&&(this.loadedFor=V,V&&this.reload())};C.addController(this),C.hassListeners.add(()=>{C.isConnected&&(E1.listen(C.hass,this.loadIfStale),this.loadIfStale())})}hostConnected(){this.host.redraw()}hostDisconnected(){E1.leave(this.loadIfStale),clearTimeout(this.retry),this.loadedFor=void 0}async reload(){clearTimeout(this.retry);let C=++this.latest,V=await this.source.load().then(L=>({value:L,problem:void 0}),L=>({value:void 0,problem:W(L)}));C===this.latest&&({value:this.value,problem:this.problem}=V,this.problem?.mayPass&&this.host.isConnected&&(this.retry=setTimeout(()=>{this.reload()},G7)),this.host.redraw())}render(C){return this.problem?D6(this.host.language,this.problem,()=>{this.reload()}):this.value===void 0?S5(this.host.language):C(this.value)}}});var vV,A0,$6=l(()=>{"use strict";Y();vV=20,A0=class{constructor(C){this.host=C;this.turns=[];C.addController(this),C.hassListeners.add(()=>{this.running&&!C.hass.connected&&this.finish(this.running.turn,{problem:new d1("offline","")})})}get current(){return this.running?.turn}hostDisconnected(){this.stop()}ask(C,V){this.stop();let L={question:C,steps:[]};this.turns=[...this.turns,L].slice(-vV);let e={question:C,...this.host.locale,conversation_id:this.last?.conversation_id,thread:this.last?.thread,area_id:V},r=t0(this.host.hass,"ask",e,t=>this.hear(L,t)).catch(t=>{this.finish(L,{problem:W(t)})});this.running={turn:L,subscription:r},this.host.redraw()}stop(){this.running&&this.finish(this.running.turn,{})}clear(){this.stop(),[this.turns,this.last]=[[],void 0],this.host.redraw()}hear(C,V){C===this.current&&(V.type==="result"?(this.last=V.data,this.finish(C,{answer:V.data,hypothesis:V.data.hypothesis})):V.type==="error"?this.finish(C,{problem:W(V.data)}):(V.type==="hypothesis"&&(C.hypothesis=V.data),V.message&&V.message!==C.steps.at(-1)&&C.steps.push(V.message),this.host.redraw()))}finish(C,V){C===this.running?.turn&&(Object.assign(C,V),this.running.subscription.then(L=>L?.()),this.running=void 0,this.host.redraw())}}});function K1({symbol:H,tone:C,title:V,facts:L,open:e,body:r}){return p`<details class="entry" ?open=${e}>
    <summary>
      <span class="badge ${C??""}">${H}</span>
      <span class="grow"><span class="title">${V}</span><span class="facts">${L}</span></span>
      ${y(p5)}
    </summary>
    <div class="stack">${r}</div>
  </details>`}function g5(H,C,V){let L=H.states[C.entity_id??""];return L?p`<ha-state-icon
        .hass=${H}
        .stateObj=${{...L,state:C.state??L.state}}
      ></ha-state-icon>`:y(V)}function O5(H,C){return[...new Set(C)].filter(V=>!!(V&&H.states[V])).map(V=>p`<button
          type="button"
          class="chip"
          @click=${L=>M0(L.target,V)}
        >
          ${P6(H,V)}
        </button>`)}var y2,o2=l(()=>{"use strict";q();B();Q();f1();y2=g`
  .entry {
    container-type: inline-size;
  }
  .entry > summary {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 16px;
    outline-offset: -2px;
  }
  .entry:not([open]) > summary:hover {
    background: color-mix(in srgb, var(--copilot-tint) 50%, transparent);
  }
  .entry .badge {
    align-self: flex-start;
  }
  .title,
  .facts {
    display: block;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .title {
    font-weight: var(--ha-font-weight-medium, 500);
  }
  .facts {
    margin-top: 2px;
    font-size: var(--ha-font-size-s, 12px);
    color: var(--secondary-text-color);
  }
  .entry > .stack {
    padding: 0 16px 16px;
  }
  .evidence {
    display: grid;
    gap: 16px 32px;
  }
  @container (min-width: 640px) {
    .entry > .stack {
      padding-inline-start: 68px;
    }
    .evidence {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
    }
  }
`});function y5(H,{file:C,page:V,section:L,text:e}){let r=[C,V&&l1(H)("page",{page:V}),L];return p`<div>
    <p>${r.filter(Boolean).join(" · ")}</p>
    <blockquote class="small">${e.replace(/\n\s*\n/g,`
`)}</blockquote>
  </div>`}var d0=l(()=>{"use strict";B();U2()});var T1,p0=l(()=>{"use strict";V1();T1=t1({name:"Ask Home CoPilot",description:"Ask about your home in plain words, and see what the answer rests on.",option_area:"Area",option_area_helper:"Where this screen is. Questions that name no room are then about this one.",option_show_examples:"Show example questions",bad_area:"area: use the id of one area.",bad_show_examples:"show_examples: use true or false.",welcome:"What would you like to know?",welcome_hint:"Ask what happened, what usually happens, or what a manual says.",placeholder:"Ask about your home",send:"Ask",stop:"Stop",stopped:"Stopped.",clear:"New conversation",working:"Reading the question",understood:"How I understood it",high:"sure",medium:"fairly sure",low:"unsure",unknown:"not understood",question:"Question",assumptions:"Assumed",gaps:"Missing",steps:"Steps",sources:"Sources ({count})",chart:"Chart from {from} to {to}, with values from {low} to {high}"},{name:"Frag Home CoPilot",description:"Frag in eigenen Worten nach deinem Zuhause und sieh, worauf die Antwort beruht.",option_area:"Bereich",option_area_helper:"Wo dieser Bildschirm ist. Fragen ohne Raum beziehen sich dann auf diesen.",option_show_examples:"Beispielfragen anzeigen",bad_area:"area: Verwende die ID eines Bereichs.",bad_show_examples:"show_examples: Verwende true oder false.",welcome:"Was möchtest du wissen?",welcome_hint:"Frag, was passiert ist, was meistens passiert oder was in einer Anleitung steht.",placeholder:"Frag dein Zuhause",send:"Fragen",stop:"Anhalten",stopped:"Angehalten.",clear:"Neues Gespräch",working:"Ich lese die Frage",understood:"So habe ich es verstanden",high:"sicher",medium:"ziemlich sicher",low:"unsicher",unknown:"nicht verstanden",question:"Frage",assumptions:"Angenommen",gaps:"Es fehlt",steps:"Schritte",sources:"Quellen ({count})",chart:"Diagramm von {from} bis {to}, mit Werten von {low} bis {high}"})});function hV({points:H,step:C,x:V,y:L,tip:e}){return H.map(r=>{let[t,M]=[V(r.at),V(r.at+C)],i=Math.min(cV,.7*(M-t));return C0`<rect x=${(t+M-i)/2} width=${i} y=${Math.min(L(r.value),L(0))}
      height=${Math.abs(L(r.value)-L(0))}><title>${e(r)}</title></rect>`})}function ZV({points:H,x:C,tip:V}){return H.map(L=>{let e=Math.max(xV,C(L.at+L.value*1e3)-C(L.at));return C0`<rect x=${C(L.at)} width=${e} height="100"><title>${V(L)}</title></rect>`})}function SV({points:H,step:C,x:V,y:L}){let e=[];return H.forEach(({at:r,value:t},M)=>{r-(H[M-1]?.at??-1/0)>1.5*C&&e.push([]),e.at(-1)?.push([V(r),L(t)])}),e.map(r=>{let t=r.join(" ");return C0`<polygon points="${r[0]?.[0]},100 ${t} ${r.at(-1)?.[0]},100"></polygon>
      <polyline points="${String(r[0])} ${t}"></polyline>`})}var uV,xV,cV,w5,N6=l(()=>{"use strict";B();j();M1();S1();p0();uV=2*864e5,xV=.4,cV=8;w5=class extends k{amount(C){let{unit:V,kind:L}=this.chart;if(!C)return"0";if(V==="s"||L==="spans")return this.formats.duration(C);let e=this.formats.number(C,{maximumFractionDigits:Math.abs(C)<10?2:1});return V?`${e} ${V}`:e}axis(C,V){let{formats:L}=this;return V-C>uV?[C,(C+V)/2,V-1].map(e=>L.date(e)):[C,(C+V)/2,V].map(e=>L.time(e))}render(){let{kind:C}=this.chart,V=this.chart.points.map(([v,c])=>({at:Date.parse(v),value:c}));if(!V.length)return s;let[L,e]=[Date.parse(this.chart.start),Date.parse(this.chart.end)],r=V.map(({value:v})=>v),[t,M]=[Math.min(...r),Math.max(...r)],[i,o]=C==="bars"?[Math.min(t,0),Math.max(M,0)]:[t,M],a=V.slice(1).map(({at:v},c)=>v-(V[c]?.at??v)),n={points:V,step:a.sort((v,c)=>v-c)[a.length-1>>1]??e-L,x:v=>Math.min(100,Math.max(0,100*(v-L)/(e-L||1))),y:v=>o===i?50:100*(o-v)/(o-i),tip:({at:v,value:c})=>`${this.formats.dateTime(v)}: ${this.amount(c)}`},A=T1(this.language)("chart",{from:this.formats.dateTime(L),to:this.formats.dateTime(e),low:this.amount(t),high:this.amount(M)}),d=v=>v.map(c=>p`<span>${c}</span>`);return p`<div class="chart ${C}" role="img" aria-label=${A}>
      <div class="scale">${C==="spans"?s:d([this.amount(o),this.amount(i)])}</div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${{bars:hV,spans:ZV,line:SV}[C](n)}</svg>
      <div class="axis">${d(this.axis(L,e))}</div>
    </div>`}};w5.styles=[G,g`
      .chart {
        display: grid;
        grid-template: 88px auto / auto minmax(0, 1fr);
        row-gap: 4px;
        max-width: 560px;
        font-size: 11px;
        line-height: 12px;
        color: var(--secondary-text-color);
      }
      .scale,
      .axis {
        display: flex;
        justify-content: space-between;
        gap: 8px;
      }
      .scale {
        flex-direction: column;
        text-align: end;
      }
      .scale span {
        padding-inline-end: 8px;
      }
      .axis {
        grid-column: 2;
      }
      svg {
        width: 100%;
        height: 100%;
        overflow: visible;
        border-bottom: 1px solid var(--divider-color);
        fill: var(--primary-color);
      }
      .spans {
        grid-template-rows: 28px auto;
      }
      .spans svg {
        overflow: hidden;
        border: 0;
        border-radius: 6px;
        background: var(--copilot-tint);
      }
      polygon {
        opacity: 0.12;
      }
      polyline {
        fill: none;
        stroke: var(--primary-color);
        stroke-width: 2;
        stroke-linecap: round;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
    `],u([w({attribute:!1})],w5.prototype,"chart",2),w5=u([F("home-copilot-chart")],w5)});function gV(H,C,V){let L=T1(H),e=[[L("question"),[C.primary_intent]],[L("assumptions"),C.assumptions],[L("gaps"),C.information_gaps.map(r=>r.description)],[L("steps"),V]];return i2(p`<span
      >${L("understood")}
      <span class="confidence ${C.confidence}">${L(C.confidence)}</span></span
    >`,p`<dl class="small">
      ${e.map(([r,t])=>t.length?p`<dt class="secondary">${r}</dt>
              <dd>${t.map(M=>p`<p>${M}</p>`)}</dd>`:s)}
    </dl>`)}function OV(H,{answer:C,results:V,sources:L}){let e=m1(H.language),r=O5(H,[...V.map(i=>i.entity_id),...L.map(i=>i.id)]),t=V.filter(i=>i.file??i.description!==C),M=t.length||r.length;return M?i2(T1(e)("sources",{count:M}),p`<div class="stack sources">
      ${t.map(({file:i,text:o,...a})=>i&&o?y5(e,{...a,file:i,text:o}):p`<p class="small">${a.description}</p>`)}
      ${r.length?p`<div class="wrap">${r}</div>`:s}
    </div>`):s}function yV(H,C){return p`<ol class="steps secondary" aria-hidden="true">
    ${C.slice(0,-1).map(V=>p`<li class="row">${y(d5)}${V}</li>`)}
    <li class="row"><span class="spinner"></span>${C.at(-1)??T1(H)("working")}</li>
  </ol>`}function I6(H,C,V,L){let e=m1(H.language),{answer:r,hypothesis:t,problem:M,steps:i}=C,[o,a]=fV[r?.status??"answered"],n;if(r){let A=[...r.warnings,...r.validation.passed?[]:r.validation.problems];n=p`<p class="answer">${r.answer}</p>
      ${L&&r.choices.length?p`<div class="wrap choices">
              ${r.choices.map(d=>_(d,()=>L(d),{look:"filled"}))}
            </div>`:s}
      ${r.chart?p`<home-copilot-chart .hass=${H} .chart=${r.chart}></home-copilot-chart>`:s}
      ${A.map(d=>J("warning",d))}`}else V?n=yV(e,i):n=p`${M?f5(e,M):p`<p class="answer secondary">${T1(e)("stopped")}</p>`}
    ${L?p`<div>${_(l1(e)("retry"),()=>L(C.question),{look:"filled"})}</div>`:s}`;return p`<div class="reply">
    <span class="badge ${a}">${y(o)}</span>
    <div class="grow">
      <div class="stack">${n}</div>
      <div class="folds">
        ${t?gV(e,t,V?[]:i):s}
        ${r?OV(H,r):s}
      </div>
    </div>
  </div>`}var fV,z6,W6=l(()=>{"use strict";q();B();U2();Q();o2();d0();n1();V1();N6();p0();fV={answered:[l9,""],clarify:[D3,"warning"],no_data:[v9,"quiet"],out_of_scope:[w9,"quiet"]};z6=g`
  .reply {
    display: flex;
    gap: 12px;
  }
  .reply > .badge {
    width: 32px;
    height: 32px;
  }
  .reply > .badge .icon,
  .steps .icon {
    width: 18px;
    height: 18px;
  }
  .answer {
    padding-top: 4px;
    font-size: var(--ha-font-size-l, 16px);
    line-height: 1.5;
    white-space: pre-line;
  }
  .choices .button {
    overflow-wrap: anywhere;
  }
  .steps {
    padding-top: 4px;
  }
  .folds {
    display: flex;
    flex-wrap: wrap;
    column-gap: 16px;
    margin-top: 4px;
    font-size: var(--ha-font-size-s, 12px);
  }
  .folds > [open] {
    width: 100%;
  }
  .confidence {
    margin-inline-start: 2px;
    padding: 2px 8px;
    border-radius: 10px;
    color: var(--primary-text-color);
    white-space: nowrap;
    background: color-mix(in srgb, var(--warning-color) 22%, transparent);
  }
  .confidence.high {
    background: color-mix(in srgb, var(--success-color) 22%, transparent);
  }
  .confidence.unknown {
    background: var(--copilot-tint);
  }
  dl,
  .sources {
    padding: 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--copilot-tint) 70%, transparent);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 12px;
  }
  .sources {
    gap: 8px;
  }
`});var wV,bV,K2,G6=l(()=>{"use strict";q();B();j();r0();Y();i0();Q();q1();n1();V1();$6();W6();p0();wV=5,bV=500,K2=class extends g1{constructor(){super(...arguments);this.conversation=new A0(this);this.examples=new C1(this,{load:()=>D(this.hass,"example_questions",{language:this.language})});this.ask=V=>{this.conversation.ask(V,this.config.area),this.shadowRoot?.activeElement!==this.input&&this.log?.focus({preventScroll:!0})}}setConfig(V){let L=T1(x1());if(typeof(V.area??"")!="string")throw new Error(L("bad_area"));if(typeof(V.show_examples??!0)!="boolean")throw new Error(L("bad_show_examples"));super.setConfig(V)}getCardSize(){return 8}getGridOptions(){return{columns:12,rows:"auto",min_columns:9,min_rows:4}}submit(V){V.preventDefault();let L=this.input.value.trim();L&&(this.input.value="",this.ask(L))}updated(){let V=this.conversation.turns.at(-1),L=V?.answer??V;L!==this.scrolledTo&&(this.scrolledTo=L,requestAnimationFrame(()=>this.log?.scrollTo({top:this.log.querySelector(".turn:last-of-type")?.offsetTop})))}renderContent(){let V=T1(this.language),{conversation:L}=this,{turns:e}=L;return p`<div class="log" role="log" tabindex="-1">
        ${e.length?x5(e,r=>r,r=>this.renderTurn(r)):this.renderWelcome()}
      </div>
      <form class="row" @submit=${this.submit}>
        ${e.length?U(a9,V("clear"),()=>{L.clear(),this.log?.focus()}):s}
        <input
          class="field grow"
          autocomplete="off"
          enterkeyhint="send"
          maxlength=${bV}
          aria-label=${V("placeholder")}
          placeholder=${V("placeholder")}
        />
        ${L.current?U(I9,V("stop"),()=>L.stop()):p`<button class="icon-button send" aria-label=${V("send")} title=${V("send")}>
                ${y($9)}
              </button>`}
      </form>`}renderWelcome(){let V=T1(this.language);return this.examples.render(({questions:L})=>{let e=this.config.show_examples===!1?[]:L.slice(0,wV),r=p`<div class="wrap examples" ?hidden=${!e.length}>
        ${e.map(t=>p`<button class="chip" @click=${()=>this.ask(t)}>${t}</button>`)}
      </div>`;return e1(n9,V("welcome"),V("welcome_hint"),r)})}renderTurn(V){let{current:L,turns:e}=this.conversation;return p`<article class="turn stack">
      <p class="question">${V.question}</p>
      ${I6(this.hass,V,V===L,V===e.at(-1)?this.ask:void 0)}
    </article>`}};K2.styles=[g1.styles,z6,g`
      .log {
        position: relative;
        display: flex;
        flex: 1 1 auto;
        flex-direction: column;
        min-height: 0;
        overflow-y: auto;
        outline: 0;
      }
      /* Where the dashboard sets no height, a long conversation scrolls rather than push the field away. */
      :host(:not([fill])) ha-card {
        max-height: max(360px, 80vh);
      }
      .state {
        padding: 24px 16px 16px;
      }
      .state:has(.examples) {
        --badge-color: var(--primary-color);
      }
      .examples {
        justify-content: center;
        max-width: 640px;
        margin-top: 8px;
      }
      .examples .chip {
        text-align: center;
      }
      .turn {
        padding: 16px 16px 0;
      }
      .question {
        align-self: flex-end;
        max-width: 85%;
        padding: 8px 14px;
        border-radius: 18px 18px 4px;
        background: var(--ha-color-fill-primary-normal-resting, var(--copilot-tint));
      }
      form.row {
        gap: 4px;
        padding: 12px;
      }
      .field {
        min-height: 44px;
        padding-inline: 16px;
        border-radius: 22px;
        /* Any smaller, and an iPhone zooms in on it. */
        font-size: 16px;
      }
      .send {
        color: var(--primary-color);
      }
    `],u([L1("input")],K2.prototype,"input",2),u([L1(".log")],K2.prototype,"log",2),K2=u([h5("home-copilot-ask",H=>{let C=T1(H);return{name:C("name"),description:C("description"),options:[{name:"area",label:C("option_area"),helper:C("option_area_helper"),selector:{area:{}}},{name:"show_examples",label:C("option_show_examples"),default:!0,selector:{boolean:{}}}]}})],K2)});var y1,b5=l(()=>{"use strict";B();j();Y();Q();M1();f1();n1();S1();y1=class extends k{constructor(){super(...arguments);this.heading="";this.confirm="";this.danger=!1;this.incomplete=!1;this.busy=!1}firstUpdated(){this.dialog.showModal()}disconnectedCallback(){super.disconnectedCallback(),this.hasUpdated&&this.dialog.close()}async run(){[this.busy,this.problem]=[!0,void 0];try{await this.action(),this.dialog.close()}catch(V){this.problem=W(V),this.dialog.open||a1(this,`${this.confirm}: ${O1(this.language,this.problem)}`)}this.busy=!1}leave(){this.busy&&a1(this,this.common("carries_on")),this.dialog.close()}render(){let{busy:V}=this;return p`<dialog
      aria-labelledby="heading"
      aria-busy=${V}
      @cancel=${this.leave}
      @close=${()=>this.dispatchEvent(new Event("closed"))}
    >
      <h2 id="heading">${this.heading}</h2>
      <div class="stack"><slot></slot>${f5(this.language,this.problem)}</div>
      <footer class="wrap">
        ${V?p`<span class="spinner"></span>`:""}
        ${_(this.common(V?"close":"cancel"),()=>this.leave())}
        ${_(this.confirm,()=>this.run(),{look:this.danger?"danger":"accent",disabled:V||this.incomplete})}
      </footer>
    </dialog>`}};y1.styles=[G,g`
      :host {
        display: contents;
      }
      dialog {
        width: 480px;
        max-width: calc(100vw - 24px);
        padding: 24px 24px 16px;
        border: 0;
        border-radius: var(--ha-dialog-border-radius, 24px);
        color: inherit;
        background: var(--ha-dialog-surface-background, var(--card-background-color));
        box-shadow: 0 8px 32px rgb(0 0 0 / 30%);
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 40%);
      }
      h2 {
        margin-bottom: 16px;
        font-size: var(--ha-font-size-xl, 20px);
        font-weight: var(--ha-font-weight-medium, 500);
        line-height: 1.3;
      }
      footer {
        justify-content: flex-end;
        margin: 24px -8px 0;
      }
    `],u([w()],y1.prototype,"heading",2),u([w()],y1.prototype,"confirm",2),u([w({type:Boolean})],y1.prototype,"danger",2),u([w({type:Boolean})],y1.prototype,"incomplete",2),u([w({attribute:!1})],y1.prototype,"action",2),u([O()],y1.prototype,"busy",2),u([O()],y1.prototype,"problem",2),u([L1("dialog")],y1.prototype,"dialog",2),y1=u([F("home-copilot-dialog")],y1)});function s0({trigger:H,conditions:C,action:V}){return[H,...C,V].flatMap(L=>L.entity_id??[])}var U7=l(()=>{"use strict"});var w1,M3=l(()=>{"use strict";V1();w1=t1({name:"Home CoPilot suggestions",description:"Automations that your habits suggest, and check-up findings, each with its evidence.",option_show:"Show",option_max_items:"Entries before “Show more”",show_all:"Suggestions and findings",show_suggestions:"Only suggestions",show_findings:"Only findings",bad_show:"show: use all, suggestions or findings.",bad_max_items:"max_items: use a whole number from 1.",folders:"Which entries",open:"Open",snoozed:"Snoozed",accepted:"Created",dismissed:"Dismissed",empty_open:"Nothing to decide",empty_snoozed:"Nothing is snoozed",empty_accepted:"No automation created yet",empty_dismissed:"Nothing is dismissed",findings:"Check-up",suggestions:"Suggestions",more_findings:["Show 1 more finding","Show {count} more findings"],more_suggestions:["1 more suggestion follows as you decide on these.","{count} more suggestions follow as you decide on these."],read_only:"Only administrators can decide on these.",matched:"Right {hits} of {runs} times",saves:["saves about {count} tap a week","saves about {count} taps a week"],warnings:["{count} warning","{count} warnings"],state_trial:"On trial until {date}",state_tried:"Trial finished",state_snoozed:"Snoozed until {date}",state_accepted:"Automation created",replay:"Replayed on your history",trial:"Trial, without acting",latest:"{heading}, the last {count} runs",hit:"You did the same",miss:"You did not",yaml:"YAML",create:"Create automation",try:"Try for a week",end_trial:"End trial",snooze:"Snooze",dismiss:"Dismiss",reopen:"Reopen",edit:"Open in editor",delete:"Delete automation",did_trial:"Watching for a week, without acting",did_snoozed:"Snoozed for two weeks",did_dismissed:"Dismissed",did_open:"Open again",create_heading:"Create this automation?",create_hint:"Home Assistant runs it from now on. You can edit, turn off or delete it like any other.",create_confirm:"Create",delete_heading:"Delete this automation?",delete_hint:"Changes that you made to it are lost too. It may be suggested again.",delete_confirm:"Delete",entity_gone:"Home Assistant no longer has {entity}, so the automation would not work.",exists:"This automation exists already, and was left as it is.",not_included:"It was saved to automations.yaml, but Home Assistant has not loaded it. Check that configuration.yaml has the line “automation: !include automations.yaml”.",kind_undone:"Often undone by hand",kind_conflict:"Automations in conflict",kind_broken:"Missing device",kind_dormant:"No longer runs",kind_silent:"Silent sensor",runs:"Its latest runs",undone:"Undone by hand",kept:"Left as it was"},{name:"Home CoPilot Vorschläge",description:"Automationen, die zu deinen Gewohnheiten passen, und Befunde des Check-ups, jeweils mit Belegen.",option_show:"Anzeigen",option_max_items:"Einträge vor „Weitere anzeigen“",show_all:"Vorschläge und Befunde",show_suggestions:"Nur Vorschläge",show_findings:"Nur Befunde",bad_show:"show: Verwende all, suggestions oder findings.",bad_max_items:"max_items: Verwende eine ganze Zahl ab 1.",folders:"Welche Einträge",open:"Offen",snoozed:"Später",accepted:"Erstellt",dismissed:"Verworfen",empty_open:"Nichts zu entscheiden",empty_snoozed:"Nichts ist zurückgestellt",empty_accepted:"Noch keine Automation erstellt",empty_dismissed:"Nichts ist verworfen",findings:"Check-up",suggestions:"Vorschläge",more_findings:["1 weiteren Befund anzeigen","{count} weitere Befunde anzeigen"],more_suggestions:["1 weiterer Vorschlag folgt, wenn du über diese entscheidest.","{count} weitere Vorschläge folgen, wenn du über diese entscheidest."],read_only:"Nur Administratoren können darüber entscheiden.",matched:"{hits} von {runs} Mal richtig",saves:["spart etwa {count} Handgriff pro Woche","spart etwa {count} Handgriffe pro Woche"],warnings:["{count} Warnung","{count} Warnungen"],state_trial:"Probelauf bis {date}",state_tried:"Probelauf beendet",state_snoozed:"Zurückgestellt bis {date}",state_accepted:"Automation erstellt",replay:"An deinem Verlauf geprüft",trial:"Probelauf, ohne zu schalten",latest:"{heading}, die letzten {count} Läufe",hit:"Du hast dasselbe getan",miss:"Du hast es nicht getan",yaml:"YAML",create:"Automation erstellen",try:"Eine Woche testen",end_trial:"Probelauf beenden",snooze:"Später",dismiss:"Verwerfen",reopen:"Wieder öffnen",edit:"Im Editor öffnen",delete:"Automation löschen",did_trial:"Wird eine Woche beobachtet, ohne zu schalten",did_snoozed:"Für zwei Wochen zurückgestellt",did_dismissed:"Verworfen",did_open:"Wieder offen",create_heading:"Diese Automation erstellen?",create_hint:"Home Assistant führt sie ab jetzt aus. Du kannst sie wie jede andere ändern, ausschalten oder löschen.",create_confirm:"Erstellen",delete_heading:"Diese Automation löschen?",delete_hint:"Auch deine Änderungen daran gehen verloren. Sie kann wieder vorgeschlagen werden.",delete_confirm:"Löschen",entity_gone:"{entity} gibt es in Home Assistant nicht mehr, die Automation würde also nicht funktionieren.",exists:"Diese Automation gibt es schon. Sie bleibt, wie sie ist.",not_included:"Sie wurde in automations.yaml gespeichert, aber Home Assistant hat sie nicht geladen. Prüfe, ob in configuration.yaml die Zeile „automation: !include automations.yaml“ steht.",kind_undone:"Oft von Hand zurückgenommen",kind_conflict:"Automationen im Widerspruch",kind_broken:"Fehlendes Gerät",kind_dormant:"Läuft nicht mehr",kind_silent:"Stummer Sensor",runs:"Die letzten Läufe",undone:"Von Hand zurückgenommen",kept:"So gelassen"})});function Q7(H){return`config/automation/config/${encodeURIComponent(H)}`}function m0(H,C){let V=C?.startsWith("automation.")&&H.states[C]?.attributes.id;return typeof V=="string"?`/config/automation/edit/${encodeURIComponent(V)}`:void 0}function l0({automation:H}){return H.id}function i3(H,C){return Object.values(H.states).find(V=>V?.entity_id.startsWith("automation.")&&V.attributes.id===C&&!V.attributes.restored)?.entity_id}function TV(H,C){return H.callApi("GET",Q7(C)).then(()=>!0,V=>{if(V.status_code===404)return!1;throw V})}function PV(H,C){return new Promise(V=>{let L=()=>{clearTimeout(r),H.hassListeners.delete(e),V(i3(H.hass,C))},e=()=>{i3(H.hass,C)&&L()},r=setTimeout(L,kV);H.hassListeners.add(e),e()})}async function U6(H,C){let V=w1(H.language),L=l0(C),e=s0(C).find(t=>!H.hass.states[t]);if(e)throw new d1("unknown_entity",V("entity_gone",{entity:e}));if(i3(H.hass,L)||await TV(H.hass,L))throw new d1("exists",V("exists"));await H.hass.callApi("POST",Q7(L),C.automation);let r=await PV(H,L);if(!r)throw new d1("not_included",V("not_included"));return r}async function Q6(H,C){let V=H.states[C.automation_entity_id??""]?.attributes.id;await H.callApi("DELETE",Q7(typeof V=="string"?V:l0(C)))}var kV,v0=l(()=>{"use strict";Y();U7();M3();kV=3e4});var w2,u0=l(()=>{"use strict";B();j();M1();S1();w2=class extends k{constructor(){super(...arguments);this.examples=[]}render(){let{examples:V,lanes:L,period:e,formats:r}=this;if(!V.length)return s;let t=[...V.map(({at:n})=>n),...e?[e.start,e.end]:[]].map(Date.parse),[M,i]=[Math.min(...t),Math.max(...t)],o=({at:n})=>p`<i
        style="left: ${100*(Date.parse(n)-M)/(i-M||1)}%"
        title=${r.dateTime(n)}
      ></i>`,a=(n,A)=>{let d=V.filter(v=>!!v.action_at===A);return p`<p class="label"><span>${n}</span><b>${r.number(d.length)}×</b></p>
        <div class="lane ${A===!!L.followedIsBad?"bad":"good"}" aria-hidden="true">
          ${d.map(o)}
        </div>`};return p`<h4>${L.heading}</h4>
      ${a(L.followed,!0)} ${a(L.alone,!1)}
      <p class="axis"><span>${r.date(M)}</span><span>${r.date(i)}</span></p>`}};w2.styles=[G,g`
      p {
        display: flex;
        justify-content: space-between;
        font-size: var(--ha-font-size-s, 12px);
        line-height: 16px;
      }
      b {
        font-weight: var(--ha-font-weight-medium, 500);
      }
      .lane {
        position: relative;
        height: 24px;
        margin: 2px 0 6px;
        border-inline: 6px solid transparent;
        border-radius: 6px;
        background: var(--copilot-tint);
      }
      i {
        position: absolute;
        inset-block: 4px;
        width: 3px;
        margin-left: -1px;
        border-radius: 2px;
        background: var(--success-color);
      }
      .bad i {
        background: var(--error-color);
      }
      .axis {
        font-size: 11px;
        line-height: 12px;
        color: var(--secondary-text-color);
      }
    `],u([w({attribute:!1})],w2.prototype,"examples",2),u([w({attribute:!1})],w2.prototype,"lanes",2),u([w({attribute:!1})],w2.prototype,"period",2),w2=u([F("home-copilot-timeline")],w2)});function q6(H,C,V){let L=w1(m1(H.language)),e=C.status==="dismissed",r=m0(H,C.entity_id),t=[C.entity_id,...C.automations.map(M=>M.entity_id)];return K1({symbol:y(BV[C.kind]),tone:e?"quiet":"warning",title:C.title,facts:L(`kind_${C.kind}`),body:p`<p class="secondary">${C.description}</p>
      ${C.kind==="undone"?p`<home-copilot-timeline
              .hass=${H}
              .examples=${C.evidence.examples??[]}
              .lanes=${{heading:L("runs"),followed:L("undone"),alone:L("kept"),followedIsBad:!0}}
            ></home-copilot-timeline>`:s}
      ${J("info",C.advice)}
      <div class="wrap">${O5(H,t)}</div>
      ${V?p`<div class="wrap actions">
              ${r?Q2(L("edit"),r,"filled"):s}
              ${_(L(e?"reopen":"dismiss"),V)}
            </div>`:s}`})}var BV,K6=l(()=>{"use strict";q();B();Q();o2();n1();V1();u0();v0();M3();BV={undone:G9,conflict:z9,broken:P9,dormant:N9,silent:r9}});async function q7(H,C,V,L){let e=[];for(let r of L)for(let t=0;t===0||t<(e.at(-1)?.total??0);t+=j6)e.push(await D(H,V,{...C,status:r,offset:t,limit:j6}));return{pages:e,waiting:e.at(-1)?.waiting??0,note:e.at(-1)?.note}}async function X6(H,C,V){let{folder:L,content:e,withWaiting:r,withAccepted:t}=V,M=L==="open",i=e!=="suggestions"&&(M||L==="dismissed"),[o,a,n]=await Promise.all([q7(H,C,"list_suggestions",e==="findings"?[]:M?["trial","open"]:[L]),q7(H,C,"list_suggestions",t?["accepted"]:[]),q7(H,C,"list_findings",i?M&&r?["open","waiting"]:[L]:[])]);return{folder:L,suggestions:o.pages.flatMap(A=>A.suggestions),findings:n.pages.flatMap(A=>A.findings),accepted:a.pages.flatMap(A=>A.suggestions),waiting:{findings:M&&!r?n.waiting:0,suggestions:M?o.waiting:0},note:e==="findings"?n.note:o.note}}var Y6,K7,j6,J6=l(()=>{"use strict";Y();Y6=["open","snoozed","accepted","dismissed"],K7=["all","suggestions","findings"],j6=100});var _V,RV,C8,k5,x0=l(()=>{"use strict";B();j();M1();S1();_V=[0,1,2,3,4,5,6],RV=[0,6,12,18],C8=.25,k5=class extends k{constructor(){super(...arguments);this.counts=[]}render(){let V=Math.max(0,...this.counts);if(!V)return s;let{formats:L,common:e}=this,r=this.counts.indexOf(V),t=e("week_hours_peak",{day:L.weekday(Math.floor(r/24),"long"),time:L.hour(r%24)}),M=(i,o,a)=>o?p`<i
            class="seen"
            style="opacity: ${C8+(1-C8)*o/V}"
            title="${i} ${L.hour(a)}: ${o}×"
          ></i>`:p`<i></i>`;return p`<h4>${e("week_hours")}</h4>
      <div class="week" role="img" aria-label=${t}>
        ${_V.map(i=>{let o=L.weekday(i),a=this.counts.slice(i*24,(i+1)*24);return p`<span>${o}</span>${a.map((n,A)=>M(o,n,A))}`})}
        <span></span>${RV.map(i=>p`<span class="hour">${L.hour(i)}</span>`)}
      </div>`}};k5.styles=[G,g`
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
    `],u([w({attribute:!1})],k5.prototype,"counts",2),k5=u([F("home-copilot-week-hours")],k5)});function FV(H,{status:C,until:V,trial:L,replay:e,saved_per_week:r,warnings:t}){let M=w1(m1(H.language)),i=Math.round(r??0);return[C==="accepted"&&M("state_accepted"),V&&(C==="trial"||C==="snoozed")&&M(`state_${C}`,{date:new c5(H).date(V)}),C==="open"&&L?.finished&&M("state_tried"),e&&M("matched",{hits:e.hits,runs:e.runs}),i>0&&M("saves",{count:i}),C!=="accepted"&&t.length>0&&M("warnings",{count:t.length})].filter(Boolean).join(" · ")}function H8(H,C,V){if(!V?.examples.length)return s;let L=w1(m1(H.language)),e=V.examples.length,r=e===V.runs,t=r?L(C):L("latest",{heading:L(C),count:e});return p`<home-copilot-timeline
    .hass=${H}
    .examples=${V.examples}
    .period=${r?V:void 0}
    .lanes=${{heading:t,followed:L("hit"),alone:L("miss")}}
  ></home-copilot-timeline>`}function EV(H,C,{decide:V,create:L,remove:e}){let r=w1(m1(H.language)),{status:t,automation_entity_id:M}=C;if(M){let i=m0(H,M);return i?[Q2(r("edit"),i,"filled"),_(r("delete"),e)]:[]}return t!=="open"&&t!=="trial"?[_(r("reopen"),()=>V("open"),{look:"filled"})]:[_(r("create"),L,{look:"accent",icon:m5}),t==="open"?_(r("try"),()=>V("trial")):_(r("end_trial"),()=>V("open")),_(r("snooze"),()=>V("snoozed")),_(r("dismiss"),()=>V("dismissed"))]}function V8(H,C,V,L){let e=w1(m1(H.language)),{action:r,replay:t,trial:M,status:i}=C,o=i==="accepted";return K1({symbol:o?y(d5):g5(H,r,T9),tone:o?"success":i==="open"||i==="trial"?void 0:"quiet",title:C.title,facts:FV(H,C),open:V,body:p`${t?p`<p class="secondary">${t.description}</p>`:s}
      <div class="evidence">
        <home-copilot-week-hours
          .hass=${H}
          .counts=${C.evidence.week_hours}
        ></home-copilot-week-hours>
        ${H8(H,"replay",t)}
      </div>
      ${M?[J("info",M.description),H8(H,"trial",M)]:s}
      ${o?s:C.warnings.map(({message:a})=>J("warning",a))}
      ${i2(e("yaml"),p`<pre tabindex="0">${C.automation_yaml}</pre>`)}
      ${L?p`<div class="wrap actions">${EV(H,C,L)}</div>`:s}`})}var L8=l(()=>{"use strict";q();B();Q();o2();z7();n1();V1();u0();x0();v0();M3()});var j7,D1,e8=l(()=>{"use strict";q();B();j();r0();Y();i0();Q();b5();o2();f1();q1();n1();V1();v0();K6();J6();M3();L8();j7=5,D1=class extends g1{constructor(){super();this.fill=!1;this.folder="open";this.showsAll=!1;this.created=[];this.inbox=new C1(this,{load:()=>X6(this.hass,this.locale,this.wanted),inputs:()=>this.wanted});this.hassListeners.add(()=>{let{hass:V,created:L}=this,e=L.filter(({suggestion:r})=>i3(V,l0(r)));e.length<L.length&&(this.created=e)})}setConfig(V){let L=w1(x1()),{show:e="all",max_items:r=j7}=V;if(!K7.includes(e))throw new Error(L("bad_show"));if(!Number.isInteger(r)||r<1)throw new Error(L("bad_max_items"));super.setConfig(V)}getCardSize(){return 12}getGridOptions(){return{columns:12,rows:"auto",min_columns:9,min_rows:4}}get t(){return w1(this.language)}get wanted(){let{folder:V,showsAll:L,created:e,config:r}=this;return{folder:V,content:r.show??"all",withWaiting:L,withAccepted:e.length>0}}async send(V,L,e){try{await D(this.hass,V,L),e&&a1(this,e.message,{text:this.common("undo"),action:()=>this.send(V,e.undo)})}catch(r){a1(this,O1(this.language,W(r)))}await this.inbox.reload(),await this.updateComplete,e&&!this.shadowRoot?.activeElement&&this.folderChip?.focus({preventScroll:!0})}decide({id:V},L){let e={message:this.t(`did_${L}`),undo:{suggestion_id:V,status:L,undo:!0}};return this.send("update_suggestion",{suggestion_id:V,status:L},e)}toggle({id:V,status:L}){let e=L==="dismissed",r={message:this.t(e?"did_open":"did_dismissed"),undo:{finding_id:V,undo:!e}};return this.send("dismiss_finding",{finding_id:V,undo:e},r)}async create(V){let L=this.withCreated(this.inbox.value?.suggestions??[]).findIndex(({id:t})=>t===V.id),e=await U6(this,V),r={place:L,suggestion:{...V,status:"accepted",until:null,automation_entity_id:e}};this.created=[...this.created,r].sort((t,M)=>t.place-M.place)}async delete(V){await Q6(this.hass,V),this.created=this.created.filter(L=>L.suggestion.id!==V.id)}withCreated(V){let L=V.filter(({id:e})=>!this.created.some(r=>r.suggestion.id===e));for(let{place:e,suggestion:r}of this.created)L.splice(e,0,this.inbox.value?.accepted.find(({id:t})=>t===r.id)??r);return L}turnTo(V){[this.folder,this.showsAll,this.created]=[V,!1,[]]}renderContent(){let{t:V,inbox:L}=this,e=Y6.filter(r=>this.config.show!=="findings"||r==="open"||r==="dismissed");return p`<div
        class="wrap folders"
        role="group"
        aria-label=${V("folders")}
        ?hidden=${!!L.problem}
      >
        ${e.map(r=>M2(V(r),r===this.folder,()=>this.turnTo(r)))}
      </div>
      <div class="list">${L.render(r=>this.renderInbox(r))}</div>
      ${this.renderQuestion()}`}renderInbox({folder:V,findings:L,suggestions:e,waiting:r,note:t}){let{t:M,hass:i,isAdmin:o}=this,a=this.withCreated(e),n=L.length+a.length;if(!n)return V==="open"?e1(A9,M("empty_open"),t):e1(O9,M(`empty_${V}`));let A=this.showsAll||this.fill?n:this.config.max_items??j7,d=L.slice(0,Math.max(Math.floor(A/2),A-a.length)),v=a.slice(0,A-d.length);this.firstShown??=a[0]?.id;let c=n>A,h=I=>p`<footer>${_(I,()=>this.showsAll=!0)}</footer>`,Z=!c&&r.findings?h(M("more_findings",{count:r.findings})):s,E=!c&&r.suggestions?p`<p class="padded small secondary">${M("more_suggestions",{count:r.suggestions})}</p>`:s,N=(I,K,r1,$)=>K.length?p`<section aria-label=${I}>
            <h2 ?hidden=${!L.length||!a.length}>${I}</h2>
            <div class="divided">${x5(K,({id:T})=>T,r1)}</div>
            ${$}
          </section>`:s;return p`<div class="sections">
        ${N(M("findings"),d,I=>q6(i,I,o?()=>this.toggle(I):void 0),Z)}
        ${N(M("suggestions"),v,I=>this.renderSuggestion(I,V),E)}
      </div>
      ${c?h(this.common("show_more",{count:n-A+r.findings})):s}
      ${o?s:p`<p class="padded small secondary">${M("read_only")}</p>`}`}renderSuggestion(V,L){let e={decide:t=>this.decide(V,t),create:()=>this.asking={to:"create",suggestion:V},remove:()=>this.asking={to:"delete",suggestion:V}},r=L==="open"&&V.id===this.firstShown;return V8(this.hass,V,r,this.isAdmin?e:void 0)}renderQuestion(){if(!this.asking)return s;let{t:V}=this,{to:L,suggestion:e}=this.asking;return p`<home-copilot-dialog
      .hass=${this.hass}
      heading=${V(`${L}_heading`)}
      confirm=${V(`${L}_confirm`)}
      ?danger=${L==="delete"}
      .action=${()=>this[L](e)}
      @closed=${()=>this.asking=void 0}
    >
      <p class="title">${e.title}</p>
      ${L==="create"?e.warnings.map(({message:r})=>J("warning",r)):s}
      <p class="secondary">${V(`${L}_hint`)}</p>
    </home-copilot-dialog>`}};D1.styles=[g1.styles,y2,g`
      .folders {
        gap: 6px;
        padding: 16px 16px 8px;
      }
      .folders .chip {
        padding-inline: 10px;
      }
      .card-title + .folders {
        padding-top: 8px;
      }
      .list {
        display: flex;
        flex: 1;
        flex-direction: column;
        min-height: 0;
        overflow-y: auto;
        container-type: inline-size;
      }
      section > h2 {
        padding: 8px 16px 0;
        font-size: inherit;
        font-weight: var(--ha-font-weight-medium, 500);
        color: var(--secondary-text-color);
      }
      section + section,
      footer {
        padding-top: 4px;
        border-top: 1px solid var(--divider-color);
      }
      footer {
        padding: 4px;
      }
      @container (min-width: 960px) {
        .sections:has(section + section) {
          display: grid;
          grid-template-columns: minmax(0, 1fr) minmax(0, 2.2fr);
        }
        section + section {
          padding-top: 0;
          border-top: 0;
          border-inline-start: 1px solid var(--divider-color);
        }
      }
      .actions {
        gap: 4px;
      }
      pre {
        max-height: 280px;
        margin: 0;
        padding: 12px;
        overflow: auto;
        border-radius: 8px;
        font: 12px/1.5 var(--ha-font-family-code, monospace);
        background: var(--copilot-tint);
        user-select: all;
      }
    `],u([w({type:Boolean})],D1.prototype,"fill",2),u([O()],D1.prototype,"folder",2),u([O()],D1.prototype,"showsAll",2),u([O()],D1.prototype,"asking",2),u([O()],D1.prototype,"created",2),u([L1("[aria-pressed=true]")],D1.prototype,"folderChip",2),D1=u([h5("home-copilot-suggestions",H=>{let C=w1(H),V=K7.map(L=>({value:L,label:C(`show_${L}`)}));return{name:C("name"),description:C("description"),options:[{name:"show",label:C("option_show"),default:"all",selector:{select:{mode:"dropdown",options:V}}},{name:"max_items",label:C("option_max_items"),default:j7,selector:{number:{min:1,mode:"box"}}}]}})],D1)});function p1(H,C,V,L){return p`<ha-card role="region" aria-label=${H}>
    <div class="row">
      <h2 class="card-title grow">${H}</h2>
      <div class="section-action">${L}</div>
    </div>
    ${C?p`<p class="hint secondary">${C}</p>`:s} ${V}
  </ha-card>`}function a2(H,C,V,L){return p`<li class="item">
    ${H}
    <div class="grow">
      <p>${C}</p>
      <p class="small secondary">${V.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="row">${L}</div>
  </li>`}var c1,b2=l(()=>{"use strict";B();S1();c1=[G,g`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
    ha-card {
      overflow: hidden;
    }
    .section-action {
      padding: 12px 12px 4px 0;
    }
    .hint {
      padding: 0 16px 8px;
    }
    .tools {
      row-gap: 12px;
      padding: 8px 16px 12px;
    }
    .tools .field {
      flex: 1 1 160px;
    }
    .tools input.field {
      flex-grow: 3;
    }
    .item {
      display: flex;
      align-items: center;
      gap: 16px;
      min-height: 60px;
      padding: 8px 8px 8px 16px;
      line-height: 1.4;
    }
    .item > :first-child {
      flex: none;
      width: 24px;
      color: var(--secondary-text-color);
    }
    .item > .row {
      gap: 0;
    }
    footer {
      padding: 4px 8px;
      border-top: 1px solid var(--divider-color);
    }
    label.row input {
      flex: none;
      width: 18px;
      height: 18px;
      margin: 0 4px 0 0;
    }
    label.stack {
      gap: 4px;
    }
  `]});var T5,c0=l(()=>{"use strict";V1();T5=t1({menu:"Sidebar toggle",settings:"Settings",graph:"Graph",suggestions:"Suggestions",ask:"Ask",habits:"Habits",documents:"Documents",zones:"Zones",data:"Stored data",range:"{first}–{last} of {total}",previous:"Previous page",next:"Next page",learning:"Still learning your home",empty:"Waiting for your home’s history",backfill:"Reading Home Assistant’s history: {share}",days:"{seen} of {wanted} days seen",missing:"Still missing",watching:"Possible habits, not proven yet ({count})"},{menu:"Seitenleiste umschalten",settings:"Einstellungen",graph:"Graph",suggestions:"Vorschläge",ask:"Fragen",habits:"Gewohnheiten",documents:"Dokumente",zones:"Zonen",data:"Daten",range:"{first}–{last} von {total}",previous:"Vorige Seite",next:"Nächste Seite",learning:"Ich lerne dein Zuhause noch kennen",empty:"Ich warte auf den Verlauf deines Zuhauses",backfill:"Der Verlauf von Home Assistant wird gelesen: {share}",days:"{seen} von {wanted} Tagen gesehen",missing:"Das fehlt noch",watching:"Mögliche Gewohnheiten, noch nicht belegt ({count})"})});function h0(H,C,V,L){if(V<=k2&&!C)return s;let e=T5(H),r=Math.min(C+k2,V);return p`<footer class="row" style="justify-content: flex-end">
    <span class="secondary" role="status">${e("range",{first:C+1,last:r,total:V})}</span>
    ${U(d9,e("previous"),()=>L(C-k2),C===0)}
    ${U(p9,e("next"),()=>L(C+k2),r===V)}
  </footer>`}var k2,Y7=l(()=>{"use strict";q();B();Q();c0();k2=20});var r8,t8=l(()=>{"use strict";V1();r8=t1({heading:"What is stored about my home",hint:"It is stored on your own machine. Nothing goes elsewhere, except to a model server that you set.",stored_events:"changes",stored_entities:"entities",stored_days:"days of history",stored_habits:"habits",stored_bytes:"on disk",retention:"Habits are learned from the last {learn} days, and changes are kept for {keep} days.",no_retention:"Habits are learned from the last {learn} days, and changes are kept while there is room.",never:"Never stored: where people are beyond home or away, addresses, camera images, and your questions.",excluding:"To keep an entity, device or area out, pick it in the integration’s options, or give it the label aicp.rag.excluded.",excluded:["One excluded entity is hidden, and is erased after seven days.","{count} excluded entities are hidden, and are erased after seven days."],preferences:"Remembered preferences",things:"History in detail",areas:"Areas",devices:"Devices",entities:"Entities",search:"Search by name",no_match:"Nothing found",events:["{count} change","{count} changes"],habits:["{count} habit","{count} habits"],removed:"no longer in Home Assistant",forget:"Forget",forget_named:"Forget {name}",forget_heading:"Forget {name}?",forget_preference:"Forget this preference?",for_good:"This is erased at once, and cannot be undone. Home Assistant’s own history stays.",keep_learning:"Erase its past, and keep learning",keep_out:"Erase it with its documents, and keep it out from now on",everything:"Start afresh",everything_hint:"Erase all that is stored about your home. Learning then begins anew.",forget_everything:"Forget everything",everything_heading:"Forget everything?",understood:"I understand that all history, habits, decisions, preferences, zones and documents are erased",forgotten:"Forgotten",kept_out:"Kept out",kept_out_hint:"These were forgotten for good. Let one in again to learn from it from now on.",let_in:"Let in again",let_in_done:"{name} is recorded again from now on."},{heading:"Was über mein Zuhause gespeichert ist",hint:"Alles liegt auf deinem eigenen Rechner. Nichts geht nach außen, außer an einen Modellserver, den du einrichtest.",stored_events:"Änderungen",stored_entities:"Entitäten",stored_days:"Tage Verlauf",stored_habits:"Gewohnheiten",stored_bytes:"Speicherplatz",retention:"Gewohnheiten werden aus den letzten {learn} Tagen gelernt, Änderungen bleiben {keep} Tage gespeichert.",no_retention:"Gewohnheiten werden aus den letzten {learn} Tagen gelernt, und Änderungen bleiben, solange Platz ist.",never:"Nie gespeichert: wo Personen sind (nur zu Hause oder unterwegs), Adressen, Kamerabilder und deine Fragen.",excluding:"Um eine Entität, ein Gerät oder einen Bereich auszuschließen, wähle sie in den Optionen der Integration oder vergib das Label aicp.rag.excluded.",excluded:["Eine ausgeschlossene Entität ist verborgen und wird nach sieben Tagen gelöscht.","{count} ausgeschlossene Entitäten sind verborgen und werden nach sieben Tagen gelöscht."],preferences:"Gemerkte Vorlieben",things:"Der Verlauf im Einzelnen",areas:"Bereiche",devices:"Geräte",entities:"Entitäten",search:"Nach Namen suchen",no_match:"Nichts gefunden",events:["{count} Änderung","{count} Änderungen"],habits:["{count} Gewohnheit","{count} Gewohnheiten"],removed:"nicht mehr in Home Assistant",forget:"Vergessen",forget_named:"{name} vergessen",forget_heading:"{name} vergessen?",forget_preference:"Diese Vorliebe vergessen?",for_good:"Das wird sofort und endgültig gelöscht. Der Verlauf von Home Assistant selbst bleibt.",keep_learning:"Vergangenes löschen und weiter lernen",keep_out:"Samt seinen Dokumenten löschen und künftig ausschließen",everything:"Neu anfangen",everything_hint:"Lösche alles, was über dein Zuhause gespeichert ist. Das Lernen beginnt dann von vorn.",forget_everything:"Alles vergessen",everything_heading:"Alles vergessen?",understood:"Mir ist klar, dass Verlauf, Gewohnheiten, Entscheidungen, Vorlieben, Zonen und Dokumente gelöscht werden",forgotten:"Vergessen",kept_out:"Dauerhaft vergessen",kept_out_hint:"Lass etwas davon wieder zu, um ab jetzt wieder daraus zu lernen.",let_in:"Wieder zulassen",let_in_done:"{name} wird ab jetzt wieder aufgezeichnet."})});var Z0,n2,M8=l(()=>{"use strict";q();B();j();Y();Q();b5();M1();o2();f1();q1();n1();b2();Y7();t8();Z0={areas:{icon:z3,id:"area_id"},devices:{icon:F3,id:"device_id"},entities:{icon:I3,id:"entity_id"}},n2=class extends k{constructor(){super(...arguments);this.kind="areas";this.text="";this.offset=0;this.overview=new C1(this,{load:()=>D(this.hass,"overview",{include_entities:!0,language:this.language})});this.keptOut=new C1(this,{load:async()=>this.isAdmin?D(this.hass,"list_forgotten",{}):{forgotten:[]}})}get t(){return r8(this.language)}async forget({fields:V}){await D(this.hass,"forget",V),a1(this,this.t("forgotten")),this.offset=0,await Promise.all([this.overview.reload(),this.keptOut.reload()])}async letIn({digest:V,name:L}){try{await D(this.hass,"let_in",{digest:V}),a1(this,this.t("let_in_done",{name:L}))}catch(e){a1(this,O1(this.language,W(e)))}await Promise.all([this.overview.reload(),this.keptOut.reload()])}render(){let{t:V}=this,L=this.overview.value,e=this.keptOut.value?.forgotten,r=_(V("forget_everything"),()=>this.erasure={heading:V("everything_heading"),fields:{everything:!0}},{look:"danger"});return p`${p1(V("heading"),V("hint"),this.overview.render(({stored:t})=>this.renderStored(t)))}
    ${L?.preferences.length?p1(V("preferences"),"",this.renderPreferences(L)):s}
    ${e?.length?p1(V("kept_out"),V("kept_out_hint"),this.renderKeptOut(e)):s}
    ${L?.forgettable?p1(V("things"),"",this.renderThings(L.forgettable[this.kind])):s}
    ${L&&this.isAdmin?p1(V("everything"),V("everything_hint"),p`<div class="tools">${r}</div>`):s}
    ${this.erasure?this.renderErasure(this.erasure):s}`}renderStored(V){let{t:L,formats:e}=this,r=(M,i)=>p`<div>
        <dt class="small secondary">${M}</dt>
        <dd>${i}</dd>
      </div>`;return p`<div class="tools stack">
      <dl>
        ${["events","entities","days","habits"].map(M=>r(L(`stored_${M}`),e.number(Math.round(V[M]))))}
        ${V.database_bytes===null?s:r(L("stored_bytes"),e.bytes(V.database_bytes))}
      </dl>
      <p>
        ${V.keep_days?L("retention",{learn:V.learn_days,keep:V.keep_days}):L("no_retention",{learn:V.learn_days})}
        ${L("never")}
      </p>
      <p>
        ${L("excluding")}
        ${V.excluded_entities?L("excluded",{count:V.excluded_entities}):s}
      </p>
    </div>`}forgetButton(V,L){return this.isAdmin?U(s5,this.t("forget_named",{name:V}),()=>this.erasure=L):s}renderPreferences({preferences:V}){return p`<ul class="divided">
      ${V.map(({id:L,text:e,user:r,at:t})=>{let M={heading:this.t("forget_preference"),about:e,fields:{preference_ids:[L]}};return a2(y(m9),e,[r,this.formats.date(t)],this.forgetButton(e,M))})}
    </ul>`}renderKeptOut(V){return p`<ul class="divided">
      ${V.map(L=>a2(y(Z0[L.kind].icon),L.name,[L.entity_id],_(this.t("let_in"),()=>this.letIn(L))))}
    </ul>`}renderThings(V){let{t:L,offset:e}=this,r=this.text.trim().toLowerCase(),t=V.filter(({name:M,entity_id:i=""})=>`${M} ${i}`.toLowerCase().includes(r));return p`<div class="wrap tools">
        ${Object.keys(Z0).map(M=>M2(L(M),M===this.kind,()=>[this.kind,this.offset]=[M,0]))}
        ${Z5(L("search"),M=>[this.text,this.offset]=[M,0])}
      </div>
      <ul class="divided">
        ${t.slice(e,e+k2).map(M=>this.renderThing(M))}
      </ul>
      ${t.length?s:e1(Z2,L("no_match"))}
      ${h0(this.language,e,t.length,M=>this.offset=M)}`}renderThing(V){let{t:L}=this,{id:e}=Z0[this.kind],{name:r,events:t,habits:M}=V,i=[e==="device_id"?this.hass.areas[V.area_id??""]?.name:V.entity_id,L("events",{count:t}),M>0&&L("habits",{count:M}),V.removed&&L("removed")],o={heading:L("forget_heading",{name:r}),about:i.filter(Boolean).join(" · "),fields:{[`${e}s`]:[V[e]],keep_learning:!0}};return a2(this.symbolOf(V),r,i,this.forgetButton(r,o))}symbolOf({entity_id:V,area_id:L}){let e=Z0[this.kind].icon;if(V)return g5(this.hass,{entity_id:V},e);let r=this.kind==="areas"&&this.hass.areas[L??""]?.icon;return r?p`<ha-icon .icon=${r}></ha-icon>`:y(e)}renderErasure(V){let{t:L}=this,{fields:e,isUnderstood:r=!1}=V,t=M=>p`<label class="row">
        <input
          type="radio"
          name="future"
          .checked=${e.keep_learning===M}
          @change=${()=>this.erasure={...V,fields:{...e,keep_learning:M}}}
        />
        ${L(M?"keep_learning":"keep_out")}
      </label>`;return p`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${V.heading}
      confirm=${L("forget")}
      ?incomplete=${e.everything&&!r}
      .action=${()=>this.forget(V)}
      @closed=${()=>this.erasure=void 0}
    >
      ${V.about?p`<p>${V.about}</p>`:s}
      ${"keep_learning"in e?[t(!0),t(!1)]:s}
      ${e.everything?t3(L("understood"),r,M=>this.erasure={...V,isUnderstood:M}):s}
      <p class="secondary">${L("for_good")}</p>
    </home-copilot-dialog>`}};n2.styles=[c1,g`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
        gap: 8px;
      }
      dl > div {
        display: flex;
        flex-direction: column-reverse;
        padding: 12px;
        border-radius: 10px;
        background: var(--copilot-tint);
      }
      dd {
        font-size: var(--ha-font-size-2xl, 24px);
        line-height: 1.2;
      }
    `],u([O()],n2.prototype,"kind",2),u([O()],n2.prototype,"text",2),u([O()],n2.prototype,"offset",2),u([O()],n2.prototype,"erasure",2),n2=u([F("home-copilot-data")],n2)});function S0(H,{documents:C}){return C.some(V=>V!==H&&V.file===H.file)?H.opening:void 0}async function i8(H,C,V){let L=new FormData;for(let[o,a]of Object.entries(V))a!==""&&L.append(o,`${a}`);L.append("file",C);let e=()=>Promise.reject(new d1("offline","")),r=await H.fetchWithAuth("/api/home_copilot/documents",{method:"POST",body:L}).catch(e);if(!r.headers.get("Content-Type")?.includes("json"))throw new d1("failed",`${r.status} ${r.statusText}`);let t=(await r.text().catch(e)).trim().split(`
`).at(-1)??"",{files:M,error:i}=JSON.parse(t);if(i)throw W(i);return M?.[0]??e()}var f0=l(()=>{"use strict";Y()});var P5,X7=l(()=>{"use strict";B();Y();n1();P5=class{constructor(C,V){this.host=C;this.send=V;this.submit=async C=>{C.preventDefault();let V=this.latest={contents:this.contents};this.host.redraw();try{V.reply=await this.send()}catch(L){V.problem=W(L)}this.host.redraw()}}get contents(){return this.host.library.documents.map(C=>C.document_id+C.indexed_at).join()}render(C){if(this.latest?.contents!==this.contents)return s;let{reply:V,problem:L}=this.latest;return L?p`<div class="tools">${f5(this.host.language,L)}</div>`:V?C(V):S5(this.host.language)}}});var v1,o3=l(()=>{"use strict";V1();v1=t1({heading:"Documents",hint:"Manuals, invoices and notes. Questions are answered from them, with the page.",none:"No documents yet",none_hint:"An administrator can add manuals here.",pages:["{count} page","{count} pages"],private:"Private",share:"Share {file} with everyone",unshare:"Make {file} private",now_shared:"{file} is shared with everyone.",now_private:"{file} is now only for its uploader and admins.",remove:"Remove {file}",remove_heading:"Remove {file}?",remove_hint:"Answers no longer come from it. Your own copy of the file is not touched.",remove_confirm:"Remove",drop:"Drop files here",kinds:"PDF, Word, Markdown or text, up to {size} each",choose:"Choose files",add_heading:["Add this document?","Add these {count} documents?"],add_confirm:"Add",device:"About the device",no_device:"No particular device",collection:"Collection",share_tick:"Share with everyone",shared_hint:"Other accounts and voice satellites can quote it.",private_hint:"Only you and admins can see it. Voice satellites do not quote it.",replace_tick:"Replace the document of the same name",sending:"Sending {file}",reading:"Reading {file}",embedding:"Indexing {file}",added:"{file} was added.",updated:"{file} was replaced by this version.",unchanged:"{file} is here already.",too_large:"{file} is larger than {size}.",search_heading:"Search",search:"Search the documents",search_confirm:"Search",not_found:"That is not in the documents.",nearest:"The nearest passages",check_heading:"Checklist",check_hint:"Tests the documents against a list of criteria, and shows the passage for each.",checklist:"Checklist",own_checklist:"Your own (YAML)",own_text:"The checklist as YAML",document:"Document",all_documents:"All documents",check:"Run",met:"Met",not_met:"Not met",undecided:"Cannot tell"},{heading:"Dokumente",hint:"Anleitungen, Rechnungen und Notizen. Fragen werden daraus beantwortet, mit Seitenangabe.",none:"Noch keine Dokumente",none_hint:"Administratoren können hier Anleitungen hinzufügen.",pages:["{count} Seite","{count} Seiten"],private:"Privat",share:"{file} mit allen teilen",unshare:"{file} privat machen",now_shared:"{file} ist mit allen geteilt.",now_private:"{file} sehen jetzt nur noch Administratoren und wer es hochgeladen hat.",remove:"{file} entfernen",remove_heading:"{file} entfernen?",remove_hint:"Antworten kommen dann nicht mehr daraus. Deine eigene Datei bleibt unberührt.",remove_confirm:"Entfernen",drop:"Dateien hier ablegen",kinds:"PDF, Word, Markdown oder Text, je bis zu {size}",choose:"Dateien auswählen",add_heading:["Dieses Dokument hinzufügen?","Diese {count} Dokumente hinzufügen?"],add_confirm:"Hinzufügen",device:"Gehört zum Gerät",no_device:"Kein bestimmtes Gerät",collection:"Sammlung",share_tick:"Mit allen teilen",shared_hint:"Andere Konten und Sprachsatelliten können daraus zitieren.",private_hint:"Nur du und Administratoren sehen es. Sprachsatelliten zitieren nicht daraus.",replace_tick:"Das gleichnamige Dokument ersetzen",sending:"{file} wird gesendet",reading:"{file} wird gelesen",embedding:"{file} wird indexiert",added:"{file} wurde hinzugefügt.",updated:"{file} wurde durch diese Fassung ersetzt.",unchanged:"{file} ist schon vorhanden.",too_large:"{file} ist größer als {size}.",search_heading:"Suche",search:"Dokumente durchsuchen",search_confirm:"Suchen",not_found:"Das steht nicht in den Dokumenten.",nearest:"Die ähnlichsten Stellen",check_heading:"Checkliste",check_hint:"Prüft die Dokumente anhand einer Liste von Kriterien und zeigt zu jedem die Stelle.",checklist:"Checkliste",own_checklist:"Eigene (YAML)",own_text:"Die Checkliste als YAML",document:"Dokument",all_documents:"Alle Dokumente",check:"Prüfen",met:"Erfüllt",not_met:"Nicht erfüllt",undecided:"Nicht feststellbar"})});function o8(H){return H===null?{word:"undecided",symbol:D3,tone:"quiet"}:H?{word:"met",symbol:d5,tone:"success"}:{word:"not_met",symbol:R3,tone:"error"}}var g0,T2,a8=l(()=>{"use strict";q();B();j();Y();Q();M1();o2();d0();b2();f0();X7();o3();g0="";T2=class extends k{constructor(){super(...arguments);this.pickedDocument="";this.ownText="";this.check=new P5(this,()=>D(this.hass,"check_documents",{checklist:this.checklist===g0?this.ownText:this.checklist,document:this.documentId||void 0,language:this.language}))}get checklist(){return this.picked??this.library.checklists[0]?.name??g0}get documentId(){return this.library.documents.find(V=>V.document_id===this.pickedDocument)?.document_id??""}render(){let V=v1(this.language),L=this.library.checklists.map(({name:t,title:M})=>[t,M??t]),e=this.library.documents.map(t=>[t.document_id,[t.file,S0(t,this.library)].filter(Boolean).join(" · ")]),r=p`<form class="wrap tools" @submit=${this.check.submit}>
        ${q2(V("checklist"),[...L,[g0,V("own_checklist")]],this.checklist,t=>this.picked=t)}
        ${q2(V("document"),[["",V("all_documents")],...e],this.documentId,t=>this.pickedDocument=t)}
        ${this.checklist===g0?p`<textarea
                class="field"
                rows="8"
                required
                spellcheck="false"
                aria-label=${V("own_text")}
                placeholder=${V("own_text")}
                .value=${this.ownText}
                @input=${t=>this.ownText=t.target.value}
              ></textarea>`:s}
        <button class="button filled">${V("check")}</button>
      </form>
      ${this.check.render(({title:t,met:M,criteria:i})=>p`<h3 class="hint" role="status">${t}: ${V(o8(M).word)}</h3>
            <div class="divided">${i.map(o=>this.renderCriterion(o))}</div>`)}`;return p1(V("check_heading"),V("check_hint"),r)}renderCriterion({title:V,met:L,value:e,reason:r,sources:t}){let{word:M,symbol:i,tone:o}=o8(L);return K1({symbol:y(i),tone:o,title:V,facts:[v1(this.language)(M),e].filter(Boolean).join(" · "),body:p`<p>${r}</p>
        ${t.map(a=>y5(this.language,a))}`})}};T2.styles=[c1,y2,g`
      .tools textarea.field {
        flex-basis: 100%;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `],u([w({attribute:!1})],T2.prototype,"library",2),u([O()],T2.prototype,"picked",2),u([O()],T2.prototype,"pickedDocument",2),T2=u([F("home-copilot-checklist")],T2)});var j2,n8=l(()=>{"use strict";B();j();Y();Q();M1();d0();n1();b2();X7();o3();j2=class extends k{constructor(){super(...arguments);this.text="";this.search=new P5(this,()=>D(this.hass,"search_documents",{text:this.text}))}render(){let V=v1(this.language),L=p`<form class="wrap tools" @submit=${this.search.submit}>
        ${Z5(V("search"),e=>this.text=e.trim())}
        <button class="button filled" ?disabled=${!this.text}>${V("search_confirm")}</button>
      </form>
      ${this.search.render(({results:e,found:r})=>{let t=p`<div class="stack">
          ${e.map(M=>y5(this.language,M))}
        </div>`;return p`<div class="stack tools">
          ${r?t:[J("info",V("not_found")),e.length?i2(V("nearest"),t):s]}
        </div>`})}`;return p1(V("search_heading"),"",L)}};j2.styles=c1,u([w({attribute:!1})],j2.prototype,"library",2),u([O()],j2.prototype,"text",2),j2=u([F("home-copilot-document-search")],j2)});var DV,A8,P1,d8=l(()=>{"use strict";q();B();j();Y();Q();b5();M1();f1();n1();b2();f0();o3();DV=1e3,A8={device_id:"",collection:"",shared:!1,replace:!1},P1=class extends k{constructor(){super(...arguments);this.chosen=[];this.troubles=[];this.isDraggedOver=!1;this.fields=A8}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.poll)}updated(){clearTimeout(this.poll),(this.sending||this.library.indexing.length)&&(this.poll=setTimeout(()=>this.dispatchEvent(new Event("stale")),DV))}choose(V){this.sending||([this.chosen,this.fields]=[[...V??[]],A8],this.picker.value="")}async sendAll(V){this.troubles=[];for(let L of V)this.sending=L.name,this.troubles=[...this.troubles,...await this.send(L)];this.sending=void 0,this.dispatchEvent(new Event("stale"))}async send(V){let L=v1(this.language),{file_bytes:e}=this.library.limits;if(V.size>e)return[["error",L("too_large",{file:V.name,size:this.formats.bytes(e)})]];try{let{status:r,error:t,warnings:M}=await i8(this.hass,V,this.fields);return r==="failed"?[["error",t?.message]]:(a1(this,L(r,{file:V.name})),M.map(i=>["warning",i]))}catch(r){return[["error",`${V.name}: ${O1(this.language,W(r))}`]]}}onDrag(V){V.preventDefault(),this.isDraggedOver=V.type==="dragover",V.type==="drop"&&this.choose(V.dataTransfer?.files)}render(){let V=v1(this.language),{limits:L,indexing:e}=this.library,r=e.map(({file:t,step:M,done:i,total:o})=>({label:V(M,{file:t}),share:o&&i/o}));return this.sending&&!r.length&&r.push({label:V("sending",{file:this.sending}),share:null}),p`<div class="stack tools">
        <div
          class="drop wrap ${this.isDraggedOver?"over":""}"
          @dragover=${this.onDrag}
          @dragleave=${this.onDrag}
          @drop=${this.onDrag}
        >
          <span class="badge">${y(h9)}</span>
          <div class="grow">
            <p>${V("drop")}</p>
            <p class="small secondary">${V("kinds",{size:this.formats.bytes(L.file_bytes)})}</p>
          </div>
          ${_(V("choose"),()=>this.picker.click(),{look:"filled",disabled:!!this.sending})}
          <input
            type="file"
            hidden
            multiple
            accept=${L.extensions.join(",")}
            @change=${()=>this.choose(this.picker.files)}
          />
        </div>
        ${r.map(({label:t,share:M})=>p`<p class="row"><span class="spinner"></span>${t}</p>
              ${M===null?s:o0(t,M)}`)}
        <div class="stack" role="status" ?hidden=${!this.troubles.length}>
          ${this.troubles.map(t=>J(...t))}
        </div>
      </div>
      ${this.chosen.length?this.renderQuestion():s}`}renderQuestion(){let V=v1(this.language),{chosen:L,fields:e,hass:r}=this,t=o=>this.fields={...e,...o},M=this.library.documents.some(({file:o,collection:a})=>a===(e.collection||"default")&&L.some(({name:n})=>n===o)),i=Object.values(r.devices).map(({id:o,name:a,name_by_user:n,area_id:A})=>{let d=[n??a,r.areas[A??""]?.name];return[o,d.filter(Boolean).join(" · ")]}).filter(([,o])=>o).sort(([,o],[,a])=>o.localeCompare(a));return p`<home-copilot-dialog
      .hass=${r}
      heading=${V("add_heading",{count:L.length})}
      confirm=${V("add_confirm")}
      .action=${()=>{this.sendAll(L)}}
      @closed=${()=>this.chosen=[]}
    >
      <p>${L.map(o=>o.name).join(", ")}</p>
      <label class="stack">
        <span class="small secondary">${V("device")}</span>
        ${q2(V("device"),[["",V("no_device")],...i],e.device_id,o=>t({device_id:o,shared:e.shared||!!o}))}
      </label>
      <label class="stack">
        <span class="small secondary">${V("collection")}</span>
        <input
          class="field"
          list="collections"
          placeholder="default"
          @input=${o=>t({collection:o.target.value.trim()})}
        />
      </label>
      <datalist id="collections">
        ${this.library.collections.map(({name:o})=>p`<option value=${o}></option>`)}
      </datalist>
      ${t3(V("share_tick"),e.shared,o=>t({shared:o}))}
      <p class="small secondary">${V(e.shared?"shared_hint":"private_hint")}</p>
      ${M?t3(V("replace_tick"),e.replace,o=>t({replace:o})):s}
    </home-copilot-dialog>`}};P1.styles=[c1,g`
      .drop {
        gap: 12px;
        padding: 16px;
        border: 1px dashed var(--outline-hover-color, var(--divider-color));
        border-radius: 12px;
      }
      .drop .grow {
        flex-basis: 180px;
      }
      .over {
        border-color: var(--primary-color);
        background: var(--copilot-tint);
      }
    `],u([w({attribute:!1})],P1.prototype,"library",2),u([O()],P1.prototype,"chosen",2),u([O()],P1.prototype,"sending",2),u([O()],P1.prototype,"troubles",2),u([O()],P1.prototype,"isDraggedOver",2),u([L1("[type=file]")],P1.prototype,"picker",2),u([O()],P1.prototype,"fields",2),P1=u([F("home-copilot-uploader")],P1)});var B5,p8=l(()=>{"use strict";q();B();j();Y();Q();b5();M1();f1();q1();n1();b2();a8();f0();n8();o3();d8();B5=class extends k{constructor(){super(...arguments);this.library=new C1(this,{load:()=>D(this.hass,"list_documents",{language:this.language})})}async removeDocument({document_id:V}){await D(this.hass,"remove_document",{document:V}),await this.library.reload()}async toggleSharing({document_id:V,shared:L,file:e}){try{await D(this.hass,"share_document",{document:V,shared:!L}),a1(this,v1(this.language)(L?"now_private":"now_shared",{file:e}))}catch(r){a1(this,O1(this.language,W(r)))}await this.library.reload()}render(){let V=v1(this.language),{hass:L}=this,e=this.lastLoaded=this.library.value??this.lastLoaded,r=!this.library.value?.documents.length;return p`${p1(V("heading"),V("hint"),this.library.render(t=>this.renderLibrary(t)))}
    ${e?p`<home-copilot-document-search
              ?hidden=${r}
              .hass=${L}
              .library=${e}
            ></home-copilot-document-search>
            <home-copilot-checklist
              ?hidden=${r}
              .hass=${L}
              .library=${e}
            ></home-copilot-checklist>`:s}
    ${this.doomed?this.renderRemoval(this.doomed):s}`}renderLibrary(V){let L=v1(this.language),e=p`<ul class="divided">
      ${V.documents.map(r=>this.renderDocument(r,V))}
    </ul>`;return this.isAdmin?p`<home-copilot-uploader
        .hass=${this.hass}
        .library=${V}
        @stale=${()=>this.library.reload()}
      ></home-copilot-uploader
      >${e}`:V.documents.length?e:e1(o9,L("none"),L("none_hint"))}renderDocument(V,L){let e=v1(this.language),{file:r,pages:t,shared:M}=V,i=[S0(V,L),V.tied_to,!M&&e("private"),L.collections.length>1&&V.collection,t&&e("pages",{count:t}),this.formats.bytes(V.size_bytes),this.formats.date(V.indexed_at)],o=U(s5,e("remove",{file:r}),()=>this.doomed=V),a=U(M?M9:N3,e(M?"unshare":"share",{file:r}),()=>this.toggleSharing(V));return a2(y(V.type==="pdf"?c9:E3),r,i,this.isAdmin?p`${a}${o}`:s)}renderRemoval(V){let L=v1(this.language);return p`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${L("remove_heading",{file:V.file})}
      confirm=${L("remove_confirm")}
      .action=${()=>this.removeDocument(V)}
      @closed=${()=>this.doomed=void 0}
    >
      <p class="secondary">${V.opening}</p>
      <p>${L("remove_hint")}</p>
    </home-copilot-dialog>`}};B5.styles=c1,u([O()],B5.prototype,"doomed",2),B5=u([F("home-copilot-documents")],B5)});function _5(H){return D(H,"list_zones",{})}function O0({zones:H,areas:C}){return[...H.map(({zone_id:V,name:L,kind:e})=>({key:`zone:${V}`,id:V,name:L,kind:e==="floor"?e:"zone"})),...C.map(({area_id:V,name:L})=>({key:`area:${V}`,id:V,name:L,kind:"area"}))]}function J7(H,{name:C,kind:V}){return`${C} (${l1(H)(V)})`}function y0(H,C){let V=L=>C.some(e=>e!==L&&m8(e,L.name));return $V.map(L=>({heading:l1(H)(`${L}s`),choices:C.filter(e=>e.kind===L).map(e=>[e.key,V(e)?J7(H,e):e.name])}))}function s8(H,C){let V=H.filter(e=>m8(e,C)),L=({id:e})=>e===NV(C);return H.find(({key:e})=>e===C)??H.find(({id:e})=>e===C)??V.find(L)??V[0]??H.find(L)}function m8(H,C){return H.name.toLowerCase()===C.toLowerCase()}function NV(H){return H.toLowerCase().normalize("NFKD").replace(/\p{M}/gu,"").replaceAll("ß","ss").match(/[\p{L}\p{N}]+/gu)?.join("_")??""}var $V,a3=l(()=>{"use strict";Y();U2();$V=["floor","zone","area"]});var w0,l8=l(()=>{"use strict";V1();w0=t1({heading:"Habits",hint:"What your household does again and again, the most reliable first.",search:"Search habits",place:"Zone or area",everywhere:"Whole home",all:"All",active:"By hand",automated:"Automated",unconfirmed:"Unconfirmed",faded:"Faded",learn:"Learn now",learning:"Learning",none:"No habits yet",none_hint:"They appear here once something has happened often enough to be more than chance.",no_match:"No habit matches",tally:"{hits} of {chances} times ({share})",last_seen:"last on {date}",examples:"The latest chances",happened:"It happened",missed:"It did not"},{heading:"Gewohnheiten",hint:"Was in deinem Haushalt immer wieder geschieht, das Verlässlichste zuerst.",search:"Gewohnheiten durchsuchen",place:"Zone oder Bereich",everywhere:"Ganzes Zuhause",all:"Alle",active:"Von Hand",automated:"Automatisiert",unconfirmed:"Unbestätigt",faded:"Verblasst",learn:"Jetzt lernen",learning:"Lernt",none:"Noch keine Gewohnheiten",none_hint:"Sie erscheinen hier, sobald etwas zu oft geschehen ist, um Zufall zu sein.",no_match:"Keine Gewohnheit passt",tally:"{hits} von {chances} Mal ({share})",last_seen:"zuletzt am {date}",examples:"Die letzten Gelegenheiten",happened:"Es geschah",missed:"Es geschah nicht"})});var v8,IV,A2,u8=l(()=>{"use strict";q();B();j();r0();Y();Q();M1();o2();U7();f1();a3();q1();n1();u0();x0();b2();Y7();l8();v8={active:void 0,automated:"success",unconfirmed:"quiet",faded:"quiet"},IV=250,A2=class extends k{constructor(){super(...arguments);this.filter={};this.isLearning=!1;this.listing=new C1(this,{load:()=>this.load(),inputs:()=>this.filter});this.places=[]}async load(){let{filter:V}=this,{place:L,offset:e=0,...r}=V;this.places=O0(await _5(this.hass));let t=this.places.find(({key:i})=>i===L?.key),M=await D(this.hass,"list_habits",{...r,...t&&{[t.kind==="area"?"area_id":"zone_id"]:t.id},...this.locale,offset:e,limit:k2});return V!==this.filter||(L&&!t?(this.narrowTo({place:void 0}),this.gone=L.name):e&&e>=M.total&&this.narrowTo({})),M}narrowTo(V){this.filter={...this.filter,offset:0,...V},this.gone=void 0}search(V){clearTimeout(this.typing),this.typing=setTimeout(()=>this.narrowTo({text:V.trim()||void 0}),IV)}async learn(){this.isLearning=!0;let V=await D(this.hass,"learn",{}).then(({summary:L})=>L,L=>O1(this.language,W(L)));this.isLearning=!1,a1(this,V)}render(){let V=w0(this.language),{places:L,gone:e}=this,r=[["",V("everywhere")],...y0(this.language,L)],t=o=>this.narrowTo({place:L.find(a=>a.key===o)}),M=_(V(this.isLearning?"learning":"learn"),()=>this.learn(),{disabled:this.isLearning}),i=p`<div class="wrap tools">
        ${Z5(V("search"),o=>this.search(o))}
        ${q2(V("place"),r,this.filter.place?.key??"",t)}
      </div>
      ${e?p`<div class="hint">${J("info",this.common("place_gone",{name:e}))}</div>`:s}
      ${this.listing.render(o=>this.renderListing(o))}`;return p1(V("heading"),V("hint"),i,this.isAdmin?M:s)}renderListing({habits:V,total:L,counts:e}){let r=w0(this.language),{status:t,text:M,place:i,offset:o=0}=this.filter,a=Object.keys(v8).filter(n=>e[n]||n===t);return a.length?p`<div class="wrap hint">
        ${M2(r("all"),!t,()=>this.narrowTo({status:void 0}))}
        ${a.map(n=>M2(`${r(n)} (${e[n]})`,n===t,()=>this.narrowTo({status:n})))}
      </div>
      <div class="divided">
        ${x5(V,({id:n})=>n,n=>this.renderHabit(n))}
      </div>
      ${L?s:e1(Z2,r("no_match"))}
      ${h0(this.language,o,L,n=>{this.narrowTo({offset:n}),this.scrollIntoView()})}`:M||i?e1(Z2,r("no_match")):e1(w7,r("none"),r("none_hint"))}renderHabit(V){let L=w0(this.language),{hass:e,formats:r}=this,{action:t,evidence:M,status:i}=V,{hits:o,chances:a,last_seen:n}=M,A=[i!=="active"&&L(i),V.area,a>0&&L("tally",{hits:o,chances:a,share:r.percent(o/a)}),n&&L("last_seen",{date:r.date(n)})];return K1({symbol:g5(e,t,w7),tone:v8[i],title:V.rule,facts:A.filter(Boolean).join(" · "),body:p`<div class="evidence">
          <home-copilot-week-hours .hass=${e} .counts=${M.week_hours}></home-copilot-week-hours>
          <home-copilot-timeline
            .hass=${e}
            .examples=${M.examples}
            .lanes=${{heading:L("examples"),followed:L("happened"),alone:L("missed")}}
          ></home-copilot-timeline>
        </div>
        <div class="wrap">${O5(e,s0(V))}</div>`})}};A2.styles=[c1,y2],u([O()],A2.prototype,"filter",2),u([O()],A2.prototype,"isLearning",2),u([O()],A2.prototype,"gone",2),u([O()],A2.prototype,"places",2),A2=u([F("home-copilot-habits")],A2)});var R5,x8=l(()=>{"use strict";q();B();j();Y();Q();M1();o2();q1();n0();S1();c0();R5=class extends k{constructor(){super(...arguments);this.open=!1;this.overview=new C1(this,{load:()=>D(this.hass,"overview",this.locale),inputs:()=>E1.condition?.backfill_percent})}render(){let V=this.overview.value?.learning;if(!V||V.state==="ready")return s;let L=T5(this.language),{days_observed:e,days_needed:r,missing:t,watching:M}=V,i=E1.condition?.backfill_percent,o=Math.round(e+r),[a,n]=typeof i=="number"?[L("backfill",{share:this.formats.percent(i/100)}),i/100]:[r>0&&L("days",{seen:Math.round(e),wanted:o}),e/o],A=d=>p`<ul>
        ${d.map(v=>p`<li>${v}</li>`)}
      </ul>`;return p`<ha-card>
      ${K1({symbol:y(D9),title:L(V.state),facts:a?p`${a}${o0(a,n)}`:t[0]?.message,open:this.open,body:p`${V.seen.length?p`<p>${V.seen.join(" ")}</p>`:s}
        ${t.length?p`<div>
                <h4>${L("missing")}</h4>
                ${A(t.map(({message:d})=>d))}
              </div>`:s}
        ${M.length?i2(L("watching",{count:M.length}),A(M.map(d=>d.description))):s}`})}
    </ha-card>`}};R5.styles=[G,y2,g`
      ha-card {
        margin-bottom: 16px;
        overflow: hidden;
      }
      .meter {
        margin-top: 6px;
      }
      ul {
        padding-inline-start: 18px;
        list-style: disc;
      }
    `],u([w({type:Boolean})],R5.prototype,"open",2),R5=u([F("home-copilot-learning")],R5)});var n3,c8=l(()=>{"use strict";V1();n3=t1({heading:"Zones",hint:"A zone is a group of areas that you can ask about, and that has a mood of its own. Each floor is one.",none:"No zones yet",none_hint:"Add one here, or put your areas on floors in Home Assistant.",floor:"Floor",add:"Add zone",edit:"Edit {name}",delete:"Delete {name}",name:"Name",areas:"Areas",save:"Save",delete_heading:"Delete {name}?",delete_hint:"Its areas and their history stay.",delete_confirm:"Delete",taken:"There is a zone of this name already."},{heading:"Zonen",hint:"Eine Zone ist eine Gruppe von Bereichen, nach der du fragen kannst und die eine eigene Stimmung hat. Jede Etage ist eine.",none:"Noch keine Zonen",none_hint:"Füge hier eine hinzu, oder ordne deine Bereiche in Home Assistant Etagen zu.",floor:"Etage",add:"Zone hinzufügen",edit:"{name} bearbeiten",delete:"{name} löschen",name:"Name",areas:"Bereiche",save:"Speichern",delete_heading:"{name} löschen?",delete_hint:"Die Bereiche und ihr Verlauf bleiben erhalten.",delete_confirm:"Löschen",taken:"Eine Zone mit diesem Namen gibt es schon."})});var Y2,h8=l(()=>{"use strict";q();B();j();Y();Q();b5();M1();a3();q1();n1();b2();c8();Y2=class extends k{constructor(){super(...arguments);this.zones=new C1(this,{load:()=>_5(this.hass)})}async save({zone_id:V,name:L,areas:e}){await D(this.hass,"zones",{zone_id:V,name:L.trim(),areas:e}),await this.zones.reload()}render(){let V=n3(this.language),L=_(V("add"),()=>this.draft={name:"",areas:[]},{look:"filled",icon:m5}),e=this.zones.render(({zones:r,areas:t})=>r.length?p`<ul class="divided">
            ${r.map(M=>this.renderZone(M,t))}
          </ul>`:e1(b7,V("none"),V("none_hint")));return p`${p1(V("heading"),V("hint"),e,this.isAdmin&&this.zones.value?L:s)}
    ${this.draft?this.renderDraft(this.draft):s}
    ${this.doomed?this.renderDeletion(this.doomed):s}`}renderZone(V,L){let e=n3(this.language),{name:r}=V,t=L.filter(({area_id:i})=>V.areas.includes(i)).map(i=>i.name).join(", ");if(V.kind==="floor")return a2(y($3),r,[e("floor"),t]);let M=[U(F9,e("edit",{name:r}),()=>this.draft=V),U(s5,e("delete",{name:r}),()=>this.doomed=V)];return a2(y(b7),r,[t],this.isAdmin?M:s)}renderDraft(V){let L=n3(this.language),{zones:e=[],areas:r=[]}=this.zones.value??{},t=V.name.trim().toLowerCase(),M=e.find(n=>n.zone_id===V.zone_id),i=t!==M?.name.toLowerCase()&&e.some(n=>n.name.toLowerCase()===t),o=V.areas.filter(n=>r.some(({area_id:A})=>A===n)),a=n=>{let A=V.areas.filter(d=>d!==n);this.draft={...V,areas:V.areas.includes(n)?A:[...A,n]}};return p`<home-copilot-dialog
      .hass=${this.hass}
      heading=${M?L("edit",{name:M.name}):L("add")}
      confirm=${L("save")}
      ?incomplete=${!t||i||!o.length}
      .action=${()=>this.save({...V,areas:o})}
      @closed=${()=>this.draft=void 0}
    >
      <label class="stack">
        <span class="small secondary">${L("name")}</span>
        <input
          class="field"
          .value=${V.name}
          @input=${n=>this.draft={...V,name:n.target.value}}
        />
      </label>
      ${i?J("warning",L("taken")):s}
      <div role="group" aria-label=${L("areas")}>
        <h4>${L("areas")}</h4>
        <div class="wrap">
          ${r.map(n=>M2(n.name,V.areas.includes(n.area_id),()=>a(n.area_id)))}
        </div>
      </div>
    </home-copilot-dialog>`}renderDeletion(V){let L=n3(this.language);return p`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${L("delete_heading",{name:V.name})}
      confirm=${L("delete_confirm")}
      .action=${()=>this.save({...V,areas:[]})}
      @closed=${()=>this.doomed=void 0}
    >
      <p>${L("delete_hint")}</p>
    </home-copilot-dialog>`}};Y2.styles=c1,u([O()],Y2.prototype,"draft",2),u([O()],Y2.prototype,"doomed",2),Y2=u([F("home-copilot-zones")],Y2)});var Z8,zV,WV,X2,S8=l(()=>{"use strict";q();B();j();O6();G6();Q();M1();f1();n0();S1();e8();M8();p8();u8();x8();c0();h8();Z8=["graph","suggestions","ask","habits","documents","zones","data"],zV=["graph","suggestions","habits"],WV="/config/integrations/integration/home_copilot",X2=class extends k{constructor(){super(...arguments);this.narrow=!1;this.onStatus=()=>this.redraw()}get tab(){return Z8.find(V=>V===this.route?.path.split("/")[1])??"graph"}hassMatters(){return!0}disconnectedCallback(){super.disconnectedCallback(),E1.leave(this.onStatus)}updated(V){this.isConnected&&E1.listen(this.hass,this.onStatus),V.has("route")&&this.renderRoot.querySelector("[aria-current]")?.scrollIntoView({block:"nearest",inline:"center"})}render(){let V=T5(this.language),{hass:L,tab:e}=this,r=E1.condition?.status,t=r?r.suggestions+r.findings:0,M=this.narrow||L.dockedSidebar==="always_hidden";return p`<header>
        ${M?U(B9,V("menu"),()=>F1(this,"hass-toggle-menu")):s}
        <h1>Home CoPilot</h1>
        <nav aria-label="Home CoPilot">
          ${Z8.map(i=>p`<a href="/home-copilot/${i}" aria-current=${i===e?"page":s}>
                ${V(i)}${i==="suggestions"&&t?p` <span class="count">${t}</span>`:s}
              </a>`)}
        </nav>
        ${this.isAdmin?p`<a class="icon-button" href=${WV} aria-label=${V("settings")} title=${V("settings")}
                >${y(s9)}</a
              >`:s}
      </header>
      <main class=${e}>
        <div class="page">
          <home-copilot-learning
            .hass=${L}
            ?open=${e!=="graph"}
            ?hidden=${!zV.includes(e)}
          ></home-copilot-learning>
          ${f6(this.renderPage())}
        </div>
      </main>`}renderPage(){let{hass:V}=this;switch(this.tab){case"graph":return p`<home-copilot-brain-graph .hass=${V}></home-copilot-brain-graph>`;case"suggestions":return p`<home-copilot-suggestions fill .hass=${V}></home-copilot-suggestions>`;case"ask":return p`<home-copilot-ask fill .hass=${V}></home-copilot-ask>`;case"habits":return p`<home-copilot-habits .hass=${V}></home-copilot-habits>`;case"documents":return p`<home-copilot-documents .hass=${V}></home-copilot-documents>`;case"zones":return p`<home-copilot-zones .hass=${V}></home-copilot-zones>`;case"data":return p`<home-copilot-data .hass=${V}></home-copilot-data>`}}};X2.styles=[G,g`
      :host {
        display: flex;
        flex-direction: column;
        height: 100vh;
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
        container-type: inline-size;
      }
      header {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        padding: 0 12px;
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
        color: var(--app-header-text-color, var(--primary-text-color));
        background: var(--app-header-background-color, var(--card-background-color));
      }
      header .icon-button {
        color: inherit;
      }
      h1 {
        margin: 0 24px 0 12px;
        font-size: var(--ha-font-size-xl, 20px);
        font-weight: var(--ha-font-weight-normal, 400);
        line-height: calc(var(--header-height, 56px) - 1px);
      }
      nav {
        display: flex;
        flex: 1;
        align-self: stretch;
        overflow-x: auto;
        scrollbar-width: none;
      }
      nav a {
        display: flex;
        align-items: center;
        gap: 6px;
        min-height: 44px;
        padding: 2px 14px 0;
        border-bottom: 2px solid transparent;
        font-weight: var(--ha-font-weight-medium, 500);
        color: color-mix(in srgb, currentColor 75%, transparent);
        text-decoration: none;
        white-space: nowrap;
        outline-offset: -2px;
      }
      nav a:hover,
      nav a[aria-current] {
        color: inherit;
      }
      nav a[aria-current] {
        border-color: var(--app-header-selection-bar-color, currentColor);
      }
      .count {
        min-width: 20px;
        padding: 0 6px;
        border-radius: 10px;
        font-size: var(--ha-font-size-s, 12px);
        line-height: 20px;
        text-align: center;
        color: var(--ha-color-on-primary-loud, #fff);
        background: var(--ha-color-fill-primary-loud-resting, var(--primary-color));
      }
      main {
        flex: 1;
        min-height: 0;
        overflow-y: auto;
      }
      .page {
        max-width: 920px;
        margin: 0 auto;
        padding: 16px;
      }
      .suggestions .page {
        max-width: 1320px;
      }
      .graph .page {
        max-width: none;
      }
      :is(.graph, .ask) .page {
        display: grid;
        grid-template: auto minmax(320px, 1fr) / minmax(0, 1fr);
        height: 100%;
      }
      .page > :last-child {
        grid-row: 2;
      }
      @container (max-width: 1000px) {
        h1 {
          flex: 1;
        }
        nav {
          flex: 0 0 calc(100% + 24px);
          order: 1;
          margin: -4px -12px 0;
          padding-inline: 10px;
        }
      }
      :host([narrow]) .page {
        padding: 8px;
      }
    `],u([w({type:Boolean,reflect:!0})],X2.prototype,"narrow",2),u([w({attribute:!1})],X2.prototype,"route",2),X2=u([F("home-copilot-panel")],X2)});function B1(H){return"from"in H}function j1({habit:H,type:C}){return!!H||C==="reads"||C==="controls"}function F5(H,C){return H.from===C?H.to:H.from}function h1(H){return H.type==="entity"||H.type==="automation"?H.id:void 0}function E5(H){return h1(H)?.split(".")[0]}function A1(H,C){let V=new Map;for(let L of H){let e=C(L);V.get(e)?.push(L)||V.set(e,[L])}return V}function A3(H,C){return GV.compare(H.name,C.name)}function UV(H){let C=H.links.filter(({type:L,from:e})=>L==="controls"&&e===H),V=new Set(C.map(({to:L})=>L.area));return V.size===1?[...V][0]:void 0}var f8,GV,b0,s1=l(()=>{"use strict";f8=["learned","inferred","explicit"];GV=new Intl.Collator(void 0,{numeric:!0});b0=class{constructor(C){this.habits=[];this.byKey=new Map;let V=C.nodes.map(r=>({...r,links:[],ties:new Set}));for(let r of V)this.byKey.set(r.key,r);let L=[];for(let[r,t,M,i,o]of C.edges){let[a,n]=[V[r],V[t]];if(!a||!n)continue;a.ties.add(n.key),M==="belongs_to"&&(n.type==="area"||n.type==="device")&&(a[n.type]=n);let A={type:M,from:a,to:n,origin:i,confidence:o};a.type==="pattern"||n.type==="pattern"?L.push(A):this.addEdge(A)}let e=[...A1(L,({from:r,to:t})=>r.type==="pattern"?r:t)];e.sort(([r],[t])=>(t.strength??0)-(r.strength??0));for(let[r,t]of e)this.addHabit(r,t);for(let r of V)r.type==="automation"&&(r.area??=UV(r));this.nodes=V.filter(r=>r.type!=="pattern").sort(A3)}find(C){return this.byKey.get(C??"")}ofType(C){return this.nodes.filter(V=>V.type===C)}get places(){return[...this.ofType("zone"),...this.ofType("area")].map(({key:C,id:V,name:L,type:e,floor:r})=>({key:C,id:V,name:L,kind:e==="area"?e:r?"floor":"zone"}))}addEdge(C){let{type:V,from:L,to:e}=C,r={edge:{source:L.key,type:V,target:e.key}},t=V==="reads"?{from:e,to:L}:{};this.add({...C,...t,key:`${L.key} ${V} ${e.key}`,subject:r})}addHabit(C,V){let L=V.find(({type:t,from:M})=>t==="triggers"&&M===C);if(!L)return;let e=V.find(({to:t})=>t===C)?.from??C,r={...L,from:e,key:C.key,habit:C,subject:{node:C.key}};C.area=L.to.area,this.habits.push(this.add(r));for(let{type:t,to:M}of V)t==="correlates"&&this.add({...r,type:t,from:M,key:`${C.key} ${M.key}`})}add(C){this.byKey.set(C.key,C);for(let V of new Set([C.from,C.to]))V.links.push(C);return C}}});function g8(H){return H.toLowerCase().normalize("NFKD").replace(/\p{M}/gu,"").replaceAll("ß","ss").replace(/([aou])e/g,"$1")}function QV(H,C,V){return C==="pattern"?H.type==="entity":C?H.type===C||`domain:${E5(H)??""}`===C:!!h1(H)||V&&H.type!=="device"&&H.type!=="area"}function qV(H){return g8([H.name,h1(H),H.area?.name,H.device?.name].join(" "))}function O8(H,C){let{type:V,zone:L,mood:e,time:r,hiddenOrigins:t}=C,M=g8(C.text).split(/\s+/).filter(Boolean),i=h=>M.every(Z=>h.includes(Z)),o=h=>[e,r].every(Z=>!Z||h.ties.has(Z)),a=h=>!t.includes(h.origin),n=new Set(H.nodes.filter(h=>QV(h,V,M.length>0)&&(!L||h.area?.key===L||h.area?.ties.has(L))&&(!M.length||i(qV(h))))),A=H.habits.filter(h=>a(h)&&h.habit&&o(h.habit)&&(n.has(h.from)||n.has(h.to))),d=new Set(A.flatMap(({from:h,to:Z})=>[h,Z])),v=[...n].filter(h=>d.has(h)||V!=="pattern"&&o(h)),c=v.flatMap(h=>h.type==="automation"?h.links:[]);return{nodes:v,habits:A,automations:[...new Set(c)].filter(h=>j1(h)&&!h.habit&&a(h)),isNarrowed:M.length>0||!!(V||e||r)}}var k0,T0,d3=l(()=>{"use strict";s1();k0={text:"",type:"",zone:"",mood:"",time:"",hiddenOrigins:[]},T0=["type","zone","mood","time"]});function H4(H,C){let V=YV[C.sun??C.key];return V?`mdi:${V}`:(C.type==="area"?H.areas[C.id]?.icon:void 0)??void 0}function y8(H){let C=H.shadowRoot?.querySelector("ha-icon, ha-svg-icon, path");return C?C.getAttribute("d")??y8(C):void 0}var KV,jV,C4,YV,P0,V4=l(()=>{"use strict";q();s1();KV=40,jV=250,C4={entity:I3,automation:E9,pattern:O7,device:F3,area:z3,zone:$3,mood:x9,time:O7,cap:W9,tag:b9,user:t9,document:E3},YV={sunrise:"weather-sunset-up",sunset:"weather-sunset-down","mood:relax":"sofa-single-outline","mood:focus":"bullseye","mood:active":"run","mood:sleep":"sleep","mood:away":"home-export-outline","time:morning":"weather-sunset-up","time:day":"weather-sunny","time:evening":"weather-sunset-down","time:night":"weather-night","time:weekday":"calendar-week","time:weekend":"calendar-weekend"};P0=class{constructor(C,V){this.workshop=C;this.onLoaded=V;this.outlines=new Map}of(C,V){return(V&&this.real(C,V))??this.path(V?C4[V.type]:u9)}path(C){let V=this.outlines.get(C)??new Path2D(C);return this.outlines.set(C,V),V}real(C,V){let L=H4(C,V);if(L)return this.load(L,"ha-icon",{icon:L});let e=C.states[h1(V)??""];if(!e)return;let{entity_id:r,state:t,attributes:M}=e,{icon:i,platform:o,translation_key:a}=C.entities[r]??{},n=[r.split(".")[0],M.device_class,i??M.icon,a&&o,a].join(),A=M.device_class==="battery"?Math.round(parseFloat(t)/10):"",d=/\d/.test(t)?A:t,v=this.load(`${n},${d}`,"ha-state-icon",{hass:C,stateObj:e})??this.outlines.get(n);return this.outlines.set(n,v),v}load(C,V,L){return this.outlines.has(C)||(this.outlines.set(C,void 0),this.watch(C,Object.assign(document.createElement(V),L))),this.outlines.get(C)}async watch(C,V){this.workshop.append(V);for(let L=0;L<jV&&!this.outlines.get(C);L++){await new Promise(r=>setTimeout(r,KV));let e=y8(V);e&&this.outlines.set(C,this.path(e))}V.remove(),this.outlines.get(C)&&this.onLoaded()}}});var XV,_0,B0,R0=l(()=>{"use strict";XV=new Set(["off","closed","idle","standby","locked","docked","disarmed","not_home","unknown","below_horizon"]),_0={learned:{width:2.75,dash:[]},inferred:{width:2,dash:[5,4]},explicit:{width:1.25,dash:[]}},B0=class{constructor(C){this.colours=new Map;this.style=getComputedStyle(C),this.font=this.style.fontFamily}colour(...C){let V=C.join(),L=this.colours.get(V)??C.map(e=>this.style.getPropertyValue(`--${e}`)).find(Boolean)??"gray";return this.colours.set(V,L),L}ofState({entity_id:C,state:V,attributes:L}){let e=C.split(".")[0]??"";return V==="unavailable"?this.colour("state-unavailable-color"):XV.has(V)||/\d/.test(V)?this.colour("copilot-resting"):this.colour(`state-${e}-${L.device_class??""}-${V}-color`,`state-${e}-${V}-color`,`state-${e}-active-color`,V==="on"?"state-active-color":"copilot-resting")}}});function D5(H,C){let[V,L]=[H4(H,C),H.states[h1(C)??""]];return V?p`<ha-icon class="icon" .icon=${V}></ha-icon>`:L?p`<ha-state-icon class="icon" .hass=${H} .stateObj=${L}></ha-state-icon>`:y(C4[C.type])}function J2(H){let{width:C,dash:V}=_0[H];return p`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path
      d="M1.5 12h21"
      stroke-width=${C}
      stroke-dasharray=${V.join(" ")}
      style="stroke: var(--copilot-${H})"
    ></path>
  </svg>`}function C5(H,C,V,L,e=!1){return p`<li>
    <button type="button" class="item" aria-current=${e} @click=${t=>F1(t.currentTarget,"graph-select",H)}>
      ${C}
      <span class="grow">${V} <span class="caption small secondary">${L}</span></span>
    </button>
  </li>`}var F0,E0=l(()=>{"use strict";B();Q();f1();V4();s1();R0();F0=g`
  .item {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: 44px;
    padding: 6px 16px;
    line-height: 1.4;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
  .item:hover,
  .item[aria-current="true"] {
    background: var(--copilot-tint);
  }
  .item .icon {
    color: var(--copilot-resting);
  }
  .caption {
    display: block;
  }
`});function w8({key:H,name:C}){return[H,C]}function CL(H,C,V,L){let e=C.ofType("entity").map(E5),r=[...new Set([...e,...V.split("domain:").slice(1)])].map((M="")=>({key:`domain:${M}`,name:H.localize(`component.${M}.entity_component._.name`)||M}));return[...["pattern",...JV.filter(M=>M===V||C.ofType(M).length)].map(M=>[M,L(`all_${M}`)]),{heading:L("all_entity"),choices:r.sort(A3).map(w8)}]}function b8(H,C,V,L,e){let r=(M,i)=>i.flatMap(o=>C.find(`${M}:${o}`)??[]).map(w8),t={type:CL(H,C,V.type,e),zone:y0(m1(H.language),C.places),mood:r("mood",L4),time:r("time",e4)};return T0.map(M=>{let i=o=>L({[M]:o.target.value});return p`<select
      class="field ${V[M]?"set":""}"
      aria-label=${e(`filter_${M}`)}
      @change=${i}
    >
      ${a0([["",e(`any_${M}`)],...t[M]],V[M])}
    </select>`})}function k8({hiddenOrigins:H},C,V){return p`<div class="legend" role="group" aria-label=${V("legend")}>
    ${f8.map(L=>{let e=H.filter(M=>M!==L),r=e.length===H.length,t=()=>C({hiddenOrigins:r?[...e,L]:e});return p`<button
        type="button"
        class="small"
        aria-pressed=${r}
        title=${V(`${L}_hint`)}
        @click=${t}
      >
        ${J2(L)}${V(L)}
      </button>`})}
  </div>`}var L4,e4,JV,T8,r4=l(()=>{"use strict";B();Q();a3();V1();d3();s1();E0();L4=["relax","focus","active","sleep","away"],e4=["morning","day","evening","night","weekday","weekend"],JV=["automation","device","document","user","tag","cap","mood","time","zone"];T8=g`
  select.field {
    flex: 1 1 130px;
    width: 0;
    padding-inline-end: 28px;
    cursor: pointer;
  }
  select.set {
    border-color: var(--primary-color);
    color: var(--copilot-accent-text);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
  }
  .legend button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 32px;
    border-radius: 4px;
    font-size: var(--ha-font-size-s, 12px);
    color: var(--secondary-text-color);
  }
  .legend [aria-pressed="false"] {
    text-decoration: line-through;
    opacity: 0.6;
  }
`});function B8(H,C){for(let L of["view","mood","time"]){let e=P8[L];if(H[L]&&!e.includes(H[L]))throw new Error(C("bad_choice",{name:L,choices:e.join(", ")}))}let V=H.max_habits??D0;if(!Number.isInteger(V)||V<0||V>t4)throw new Error(C("bad_count",{most:t4}))}function _8({zone:H,mood:C,time:V},L){return{...k0,zone:s8(L.places,String(H??"").trim())?.key??"",mood:C?`mood:${C}`:"",time:V?`time:${V}`:""}}async function VL(H){return{select:{mode:"dropdown",options:O0(await _5(H)).map(V=>({value:V.key,label:J7(x1(),V)}))}}}function R8(H){let C=V=>({select:{mode:"dropdown",options:P8[V].map(L=>({value:L,label:H(`option_${L}`)}))}});return[{name:"view",label:H("opens_as"),selector:C("view"),default:"graph"},{name:"zone",label:H("filter_zone"),helper:H("zone_helper"),selector:{text:{}},loadSelector:VL},{name:"mood",label:H("filter_mood"),selector:C("mood")},{name:"time",label:H("filter_time"),selector:C("time")},{name:"max_habits",label:H("max_habits"),selector:{number:{min:0,max:t4,mode:"box"}},default:D0}]}var HL,D0,t4,P8,F8=l(()=>{"use strict";a3();V1();r4();d3();HL=["graph","list"],D0=20,t4=100,P8={view:HL,mood:L4,time:e4}});function b1(H,C){return Math.hypot(H.x-C.x,H.y-C.y)}function $5(H,C,V){return{x:H.x+(C.x-H.x)*V,y:H.y+(C.y-H.y)*V}}function H5({x:H,y:C},V,L){return{x:H+Math.cos(V)*L,y:C+Math.sin(V)*L}}function p3(H,C){return Math.atan2(C.y-H.y,C.x-H.x)}function s3(H,{x:C,y:V}){return C>=H.x&&C<=H.x+H.width&&V>=H.y&&V<=H.y+H.height}function P2(H,C){return H.x<C.x+C.width&&C.x<H.x+H.width&&H.y<C.y+C.height&&C.y<H.y+H.height}function $1(H,C=0){let[V,L]=[H.map(({x:t})=>t),H.map(({y:t})=>t)],[e,r]=[Math.min(...V)-C,Math.min(...L)-C];return{x:e,y:r,width:Math.max(...V)+C-e,height:Math.max(...L)+C-r}}function $0(H,C){let V=C.map((L,e)=>{let r=C[e-1]??L,t=(H.x-r.x)*(L.x-r.x)+(H.y-r.y)*(L.y-r.y),M=Math.max(0,Math.min(1,t/(b1(r,L)**2||1)));return b1(H,$5(r,L,M))});return Math.min(...V)}var B2=l(()=>{"use strict"});function N5(H,C){let V=L=>{let e=E8.indexOf(E5(L)??"");return L.minor?100:e<0?E8.length:e};return V(H)-V(C)}function D8(H,C,V){let L={nodes:new Set,links:[]},e=d=>{let v=new Set([...L.nodes,...d.flatMap(({from:c,to:h})=>[c,h])]);v.size>C||(L.nodes=v,L.links.push(...d))},r=d=>d.habit?.status==="automated",t=H.habits.filter(d=>!r(d)).slice(0,V);for(let d of t)e([d]);let M=A1(H.automations,({type:d,from:v,to:c})=>d==="reads"?c:v),i=[...A1(H.nodes,d=>d.area)],o=H.isNarrowed||i.length<C/2;for(let d of o?M.values():[])(H.isNarrowed||d.length<=LL)&&e(d);let a=new Set(L.links.filter(({type:d})=>d==="controls").map(({to:d})=>d)),n=H.habits.filter(d=>r(d)&&!a.has(d.to));for(let d of n.slice(0,V-t.length))e([d]);let A=i.filter(([d])=>H.isNarrowed||d!==void 0||i.length===1).map(([,d])=>d.filter(v=>H.isNarrowed||!v.minor).sort(N5));for(let d=0;A.some(v=>d<v.length);d++){let v=A.flatMap(c=>c[d]??[]).filter(c=>!L.nodes.has(c));if(L.nodes.size+v.length>C)break;for(let c of v)L.nodes.add(c)}return L}var LL,E8,M4=l(()=>{"use strict";s1();LL=4,E8=["light","climate","media_player","cover","lock","switch","fan","vacuum","binary_sensor","sensor"]});function I5(H){return H.area?.key??(h1(H)??H.moment??H.type==="device"?"no_area":H.type)}function N0(H,C,V){let L=H.ofType("zone").filter(r=>r.floor),e=({area:r})=>{let t=L.findIndex(M=>r?.ties.has(M.key));return t>=0?t:L.length+(r?0:1)};return[...A1(C,I5)].map(([r,t])=>{let[{area:M,type:i}]=t;return{key:r,area:M,nodes:t,name:M?.name??V(r==="no_area"?r:`all_${i}`)}}).sort((r,t)=>e(r)-e(t)||A3(r,t))}function I0({name:H,area:C,moment:V}){let L=`${C?.name??""} `.toLowerCase(),e=C&&H.toLowerCase().startsWith(L)?H.slice(L.length):"";return V??(/^\p{L}/u.test(e)?e.charAt(0).toUpperCase()+e.slice(1):H)}var z0=l(()=>{"use strict";s1()});function G0(H){return H?.moment?eL:V5}function U0(H){let C=H.label.length*rL,V=W0*(C>H.labelWidth||H.caption?2:1),L=Math.min(H.labelWidth,C),e=H.labelAbove?H.y-H.radius-3-V:H.y+H.radius+3;return{x:H.x-L/2,y:e,width:L,height:V}}function $8(H,C){let V=L=>C.some(({box:e,points:r})=>P2(e,L)&&r.some(t=>s3(L,t)));return new Set(H.filter(L=>V(U0(L))).map(({key:L})=>L))}function i4(H,C,V){let L;for(let e of H){let r=C(e);r<V&&([L,V]=[e,r])}return L}function N8({dots:H,lines:C,rooms:V},L,e){let r=n=>b1(n,L)-n.radius,t=i4(H,r,0);if(t)return{dot:t};let M=C.filter(({box:n})=>s3(n,L)),i=i4(M,({points:n})=>$0(L,n),e);if(i)return{line:i};let o=i4(H,r,e)??H.find(n=>s3(U0(n),L));if(o)return{dot:o};let a=V.find(n=>s3(n,L));return a&&{room:a}}var V5,eL,z5,rL,W0,d2,_2=l(()=>{"use strict";B2();V5=20,eL=14,z5=120,rL=6.2,W0=14,d2=38});function I8(H,C,V,L){return e=>{let r=1-e,t=M=>r**3*H[M]+3*r*e*(r*C[M]+e*V[M])+e**3*L[M];return{x:t("x"),y:t("y")}}}function W8(H,C){if(H===C){let e=r=>H5(H,r,H.radius+56);return oL.map(r=>[I8(H,e(r-.6),e(r+.6),C),0])}let[V,L]=[p3(H,C)-Math.PI/2,Math.max(1,b1(H,C)/260)];return iL.map(e=>{let r=t=>H5($5(H,C,t),V,e*L);return[I8(H,r(.22),r(.78),C),Math.abs(e)*R2.bend]})}function z8(H,C,V){let L=.5;for(let e=0;e<12;e++){let r=(V+L)/2;b1(H(r),C)<C.radius+tL?V=r:L=r}return L}function G8(H,C,V){let[L,e]=[z8(H,C,0),z8(H,V,1)],r=Math.max(16,Math.min(80,Math.round(b1(C,V)/W5)));return Array.from({length:r+1},(t,M)=>H(L+(e-L)*M/r))}function U8(H,C){let V=new Map(C.map(e=>[e.node,e]));return[...A1(H,({from:e,to:r})=>[e.key,r.key].sort().join()).values()].flatMap(e=>{let[r,t]=[V.get(e[0]?.from),V.get(e[0]?.to)];return r&&t?{from:r,to:t,links:e}:[]})}function Q8(H,{from:C,to:V,links:L}){let e=Math.min(ML,1.6*Math.min(C.radius,V.radius)/(L.length-1));return L.map((r,t)=>{let M=(t-(L.length-1)/2)*e,o=G8(a=>H5(H(a),p3(H(a),H(a+.01))+Math.PI/2,M),C,V);return{link:r,points:r.from===C.node?o:o.reverse(),box:$1(o,24)}})}function q8(H,C){return U8(H,C).flatMap(V=>W8(V.from,V.to).slice(0,1).flatMap(([L])=>Q8(L,V)))}function K8(H,C,V){let L=new o4;for(let{x:e,y:r,name:t}of V)L.raise({x:e+10,y:r+10,width:24+t.length*7,height:d2-20},R2.text);for(let e of C)L.raise($1([e],e.radius),R2.dot),L.raise(U0(e),R2.text);return U8(H,C).flatMap(e=>{let{from:r,to:t}=e,M=n=>[r,t].some(A=>b1(n,A)<A.radius*1.5),i=n=>{let A=L.at(n);return M(n)?A===R2.text?R2.hiddenEnd:A===R2.dot?0:A:A},{curve:o}=W8(r,t).map(([n,A])=>({curve:n,cost:G8(n,r,t).reduce((d,v)=>d+i(v),A)})).reduce((n,A)=>A.cost<n.cost?A:n),a=Q8(o,e);for(let n of a.flatMap(({points:A})=>A))L.raise($1([n],W5/2),R2.line);return a})}var W5,tL,ML,iL,oL,R2,o4,a4=l(()=>{"use strict";B2();s1();_2();W5=6,tL=3,ML=13,iL=[0,14,-14,30,-30,48,-48,68,-68,92,-92],oL=[-.3,-2.85,-1.57],R2={dot:12,text:6,hiddenEnd:24,line:1.5,bend:.06};o4=class{constructor(){this.costs=new Map}at({x:C,y:V}){return this.costs.get(this.cell(C,V))??0}raise(C,V){for(let L=C.x;L<=C.x+C.width;L+=W5)for(let e=C.y;e<=C.y+C.height;e+=W5)this.costs.set(this.cell(L,e),Math.max(V,this.at({x:L,y:e})))}cell(C,V){return Math.round(V/W5)*4096+Math.round(C/W5)}}});function Q0(H){return[...H.links].sort((C,V)=>Number(j1(V))-Number(j1(C))||V.confidence-C.confidence||N5(F5(C,H),F5(V,H)))}function m3(H,C){return H.moment?C("routine"):(H.type==="entity"?H.area?.name:void 0)??C(H.type)}function X8(H,C,V,L,e){let r=A1(C,$=>F5($,H)),t=[...r.keys()].filter($=>$!==H),M=Math.max(8,Math.min(18,Math.floor((L.width+L.height)/75))),i=t.length>M?M-1:M,o=V%Math.ceil(t.length/i||1)*i,a=t.slice(o,o+i),n=A1(a,$=>{let T=r.get($)?.find(j1);return T?T.to===H?"before":"after":"around"}),[A=[],d=[],v=[]]=[n.get("before"),n.get("after"),n.get("around")],c=v.splice(Math.ceil(v.length/2));a.length<t.length&&c.push(void 0);let h=[...d,...c,...A,...v],Z=Math.max(nL,h.length*j8/(2*Math.PI)),E=Math.max(1/Y8,Math.min(Y8,L.width/L.height)),[N,I]=d.length||!A.length?[(d.length-1)/2,0]:[c.length+(A.length-1)/2,Math.PI],K=h.map(($,T)=>{let H1=I+2*Math.PI*(T-N)/h.length,C2=Math.sin(H1)*Z*Math.max(1,1/E),A5={x:Math.cos(H1)*Z*Math.max(1,E),y:C2,radius:G0($),labelWidth:j8,labelAbove:C2<-Z/3};return $?{...A5,key:$.key,node:$,label:$.type==="entity"||$.moment?I0($):$.name,caption:m3($,e)}:{...A5,key:"more",label:e("more",{count:t.length-a.length})}});K.push({x:0,y:0,key:H.key,node:H,radius:aL,label:H.name,labelWidth:z5});let r1=$1(K,AL);return{rooms:[],dots:K,lines:q8(C,K),crossed:new Set([H.key]),bounds:r1,start:r1}}var aL,nL,j8,Y8,AL,n4=l(()=>{"use strict";B2();M4();s1();z0();a4();_2();aL=30,nL=112,j8=94,Y8=1.7,AL=56});var N1,l3=l(()=>{"use strict";V1();N1=t1({card_name:"Home CoPilot brain graph",card_description:"Your rooms and devices, and the habits that link them.",empty:"Nothing to show yet",empty_hint:"The picture appears as soon as Home CoPilot has met your devices.",no_match:"Nothing matches",clear:"Clear search and filters",no_habits:"no habit learned yet",some_habits:["{shown} of 1 habit","{shown} of {count} habits"],things:["1 item","{count} items"],habits:["1 habit","{count} habits"],picture:"A picture of the home: {summary}. The list view holds the same.",search:"Search",filters:"Filters",as_list:"Show as a list",as_graph:"Show as a picture",back:"Back to the home",zoom_in:"Zoom in",zoom_out:"Zoom out",show_all:"Show everything",wheel_hint:"Hold Ctrl or ⌘ to zoom",touch_hint:"Move the picture with two fingers",more:"{count} more",no_area:"No area",filter_type:"Type",filter_zone:"Zone",filter_mood:"Mood",filter_time:"Time of day",any_type:"All types",any_zone:"All zones",any_mood:"All moods",any_time:"All times",legend:"Legend",learned:"Learned",learned_hint:"Seen in your history",inferred:"Inferred",inferred_hint:"A guess, or an imported rule that is not borne out yet",explicit:"Explicit",explicit_hint:"Set up in Home Assistant, as an automation is",details:"Details",evidence:"Evidence",before:"What comes before",after:"What follows",hops:"{count} steps away",links:"Links",link:"Link",ends:"Involved",more_info:"More info",routine:"Routine",entity:"Entity",all_entity:"Entities",automation:"Automation",all_automation:"Automations",pattern:"Habit",all_pattern:"Habits",device:"Device",all_device:"Devices",area:"Area",all_area:"Areas",zone:"Zone",all_zone:"Zones",mood:"Mood",all_mood:"Moods",time:"Time",all_time:"Times",cap:"Capability",all_cap:"Capabilities",tag:"Label",all_tag:"Labels",user:"User",all_user:"Users",document:"Document",all_document:"Documents",opens_as:"Opens as",zone_helper:"A floor, zone or area. Empty shows the whole home.",max_habits:"Most habits in the first picture",option_graph:"Picture",option_list:"List",option_relax:"Relax",option_focus:"Focus",option_active:"Active",option_sleep:"Sleep",option_away:"Away",option_morning:"Morning",option_day:"Daytime",option_evening:"Evening",option_night:"Night",option_weekday:"Workdays",option_weekend:"Weekend",bad_choice:"{name} must be one of {choices}.",bad_count:"max_habits must be a whole number from 0 to {most}.",unknown_zone:"The zone or area “{name}” does not exist, so the whole home is shown. Edit the card to choose another."},{card_name:"Home CoPilot Wissensgraph",card_description:"Deine Räume und Geräte und die Gewohnheiten, die sie verbinden.",empty:"Noch nichts zu zeigen",empty_hint:"Das Bild erscheint, sobald Home CoPilot deine Geräte kennt.",no_match:"Nichts gefunden",clear:"Suche und Filter zurücksetzen",no_habits:"noch keine Gewohnheit gelernt",some_habits:["{shown} von 1 Gewohnheit","{shown} von {count} Gewohnheiten"],things:["1 Eintrag","{count} Einträge"],habits:["1 Gewohnheit","{count} Gewohnheiten"],picture:"Ein Bild des Zuhauses: {summary}. Die Listenansicht enthält dasselbe.",search:"Suchen",filters:"Filter",as_list:"Als Liste zeigen",as_graph:"Als Bild zeigen",back:"Zurück zum Zuhause",zoom_in:"Vergrößern",zoom_out:"Verkleinern",show_all:"Alles zeigen",wheel_hint:"Zum Zoomen Strg oder ⌘ halten",touch_hint:"Das Bild mit zwei Fingern bewegen",more:"{count} weitere",no_area:"Ohne Bereich",filter_type:"Typ",filter_zone:"Zone",filter_mood:"Stimmung",filter_time:"Tageszeit",any_type:"Alle Typen",any_zone:"Alle Zonen",any_mood:"Alle Stimmungen",any_time:"Alle Zeiten",legend:"Legende",learned:"Gelernt",learned_hint:"In deinem Verlauf gesehen",inferred:"Vermutet",inferred_hint:"Eine Annahme oder eine importierte, noch unbestätigte Regel",explicit:"Festgelegt",explicit_hint:"In Home Assistant eingerichtet, etwa als Automation",details:"Details",evidence:"Belege",before:"Was davor geschieht",after:"Was folgt",hops:"{count} Schritte entfernt",links:"Verbindungen",link:"Verbindung",ends:"Beteiligt",more_info:"Weitere Infos",routine:"Routine",entity:"Entität",all_entity:"Entitäten",automation:"Automation",all_automation:"Automationen",pattern:"Gewohnheit",all_pattern:"Gewohnheiten",device:"Gerät",all_device:"Geräte",area:"Bereich",all_area:"Bereiche",zone:"Zone",all_zone:"Zonen",mood:"Stimmung",all_mood:"Stimmungen",time:"Zeit",all_time:"Zeiten",cap:"Fähigkeit",all_cap:"Fähigkeiten",tag:"Label",all_tag:"Labels",user:"Benutzer",all_user:"Benutzer",document:"Dokument",all_document:"Dokumente",opens_as:"Öffnet als",zone_helper:"Eine Etage, eine Zone oder ein Bereich. Leer zeigt das ganze Zuhause.",max_habits:"Höchstzahl der Gewohnheiten im ersten Bild",option_graph:"Bild",option_list:"Liste",option_relax:"Entspannen",option_focus:"Konzentration",option_active:"Aktiv",option_sleep:"Schlafen",option_away:"Abwesend",option_morning:"Morgen",option_day:"Tag",option_evening:"Abend",option_night:"Nacht",option_weekday:"Werktage",option_weekend:"Wochenende",bad_choice:"{name} muss einer dieser Werte sein: {choices}.",bad_count:"max_habits muss eine ganze Zahl von 0 bis {most} sein.",unknown_zone:"Die Zone oder den Bereich „{name}“ gibt es nicht, daher ist das ganze Zuhause zu sehen. Bearbeite die Karte, um das zu ändern."})});var A4,F2,J8=l(()=>{"use strict";q();B();j();Y();Q();M1();f1();q1();n1();S1();x0();n4();s1();E0();l3();A4=12,F2=class extends k{constructor(){super(...arguments);this.linksShown=A4;this.detail=new C1(this,{load:async()=>{let{selected:V,locale:L}=this,e=B1(V)?V.subject:{node:V.key};return{key:V.key,...await D(this.hass,"graph_detail",{...e,...L})}},inputs:()=>this.selected.key})}get t(){return N1(this.language)}focus(){this.updateComplete.then(()=>this.heading?.focus())}hassMatters(V){let L=(B1(this.selected)?void 0:h1(this.selected))??"";return super.hassMatters(V)||V.states[L]!==this.hass.states[L]}willUpdate(V){V.get("selected")?.key!==this.selected.key&&V.has("selected")&&([this.linksShown,this.scrollTop]=[A4,0])}render(){let{selected:V}=this,[L,e,r]=B1(V)?this.linkHeading(V):this.nodeHeading(V);return p`<header class="row">
        <span class="badge">${L}</span>
        <div class="grow">
          <h3 tabindex="-1">${e}</h3>
          <p class="small secondary">${r}</p>
        </div>
        ${U(R3,this.common("close"),()=>F1(this,"graph-select"))}
      </header>
      ${this.detail.render(t=>t.key===V.key?this.content(t):S5(this.language))}`}nodeHeading(V){let L=V.type==="entity"?this.hass.states[V.id]:void 0,e=[m3(V,this.t),L&&this.hass.formatEntityState(L)];return[D5(this.hass,V),V.name,e.filter(Boolean).join(" · ")]}linkHeading({habit:V,origin:L,confidence:e}){return[J2(L),this.t(V?"pattern":"link"),this.certainty(L,e)]}certainty(V,L){let e=this.t(V);return V==="explicit"?e:`${e} · ${this.formats.percent(L)}`}content({title:V,evidence:L,entity_id:e,habit:r,before:t,after:M}){let{selected:i,t:o}=this;return p`<div class="evidence stack">
        ${B1(i)?p`<p class="claim">${V}</p>`:s}
        <ul class="secondary" aria-label=${o("evidence")}>
          ${L.map(a=>p`<li>${a}</li>`)}
        </ul>
        ${r?.evidence.week_hours.length?p`<home-copilot-week-hours
                .hass=${this.hass}
                .counts=${r.evidence.week_hours}
              ></home-copilot-week-hours>`:s}
        <div>${this.wayToHomeAssistant(e)}</div>
      </div>
      ${this.section(o("before"),[...t].reverse().map(a=>this.step(a)))}
      ${this.section(o("after"),M.map(a=>this.step(a)))}
      ${B1(i)?this.ends(i):this.links(i)}`}wayToHomeAssistant(V){let{selected:L,t:e}=this;if(V&&this.hass.states[V])return _(e("more_info"),()=>M0(this,V),{look:"filled",icon:R9});if(B1(L)||!this.isAdmin)return s;let r=encodeURIComponent(L.id);return L.type==="area"&&L.id in this.hass.areas?Q2(e("more_info"),`/config/areas/area/${r}`,"filled"):L.type==="device"&&L.id in this.hass.devices?Q2(e("more_info"),`/config/devices/device/${r}`,"filled"):s}step({key:V,description:L,source_type:e,confidence:r,hops:t}){let M=t>1?` · ${this.t("hops",{count:t})}`:"";return C5(V,J2(e),L,this.certainty(e,r)+M)}ends({from:V,to:L}){let r=[...new Set([V,L])].filter(t=>!t.moment).map(t=>C5(t.key,D5(this.hass,t),t.name,m3(t,this.t)));return this.section(this.t("ends"),r)}links(V){let L=Q0(V).filter(M=>!j1(M)||M.type==="correlates"||V.type==="automation"&&!M.habit),e=L.slice(0,this.linksShown).map(M=>{let i=F5(M,V),o=`${m3(i,this.t)} · ${this.certainty(M.origin,M.confidence)}`;return C5(M.key,D5(this.hass,i),i.name,o)}),r=L.length-e.length,t=r?_(this.t("more",{count:r}),()=>this.linksShown+=4*A4):s;return[this.section(this.t("links"),e),t]}section(V,L){return L.length?p`<section>
          <h4>${V}</h4>
          <ul>
            ${L}
          </ul>
        </section>`:s}};F2.styles=[G,F0,g`
      :host {
        padding-bottom: 8px;
        overflow-y: auto;
        scrollbar-width: thin;
      }
      header.row {
        position: sticky;
        top: 0;
        z-index: 1;
        gap: 12px;
        padding-block: 12px;
        padding-inline: 16px 8px;
        background: var(--card-background-color);
        --badge-color: var(--copilot-resting);
      }
      h3:focus-visible {
        outline: none;
      }
      .evidence {
        padding: 0 16px;
        line-height: 1.45;
      }
      .evidence ul {
        padding-inline-start: 18px;
        list-style: disc;
      }
      .evidence > div:not(:has(*)) {
        display: none;
      }
      h4 {
        margin: 16px 16px 2px;
      }
      :host > .button {
        margin-inline: 40px;
      }
    `],u([w({attribute:!1})],F2.prototype,"selected",2),u([O()],F2.prototype,"linksShown",2),u([L1("h3")],F2.prototype,"heading",2),F2=u([F("home-copilot-graph-details")],F2)});function lL(H,C){let V=Math.max(...H);for(let L=Math.min(1,V);L<=V;L++)if(v3(H.map(e=>u3(e,L)+p2))-p2<=C)return{counts:H,depth:L}}function LC(H,C){let V=[{rows:[],cost:0}];for(let L=1;L<=H.length;L++)for(let e=L-1;e>=0;e--){let[r,t]=[V[e],lL(H.slice(e,L),C)];if(!r||!t)break;let M=1-v3(t.counts.map(o=>u3(o,t.depth)))/C,i=r.cost+HC(t)+p2+sL*M**2;i<(V[L]?.cost??1/0)&&(V[L]={rows:[...r.rows,t],cost:i})}return V[H.length]?.rows??[]}function vL(H,C){let[V,L]=[H.width-2*q0,H.height-d2],e=d4(C,CC(H)),r=d4(C,e),t=Math.min(z5,V/r-6);return Array.from({length:r*e},(M,i)=>{let o=Math.floor(i/r),a=i%r,n=H.y+d2+(o+.5)*L/e-s2.height/2;return{x:H.x+q0+(a+.5)*V/r,y:n+V5+4,labelWidth:t}})}function eC(H,C){return mL.map(L=>s4(C,L)).find(({width:L,height:e})=>VC(LC(H,L))<=e)}function s4({width:H,height:C},V){return{width:Math.max(u3(2,1),H/V),height:C/V}}function rC(H,{width:C,height:V}){let L=LC(H.map(({nodes:i})=>i.length),C),e=v3(L.map(({depth:i})=>i))*s2.height,r=Math.max(1,Math.min(pL,1+(V-VC(L))/(e||1/0))),t=[],M=0;for(let[i,{counts:o,depth:a}]of L.entries()){let n=a>0&&i%2===1,A=d2+a*s2.height*r,d=(C-p2*(o.length-1))/v3(o.map(c=>u3(c,a))),v=0;for(let c of H.slice(t.length,t.length+o.length)){let h=c.nodes.length,Z={width:u3(h,a)*d,height:A},E={x:n?C-v-Z.width:v,y:M,...Z},N=[...c.nodes,...c.spare].slice(0,a*CC(E));t.push({...c,nodes:N,box:E,places:vL(E,N.length)}),v+=E.width+p2}M+=A+p2}return{rooms:t,height:Math.max(0,M-p2)}}var s2,p2,q0,dL,pL,sL,p4,mL,v3,d4,u3,CC,HC,VC,tC=l(()=>{"use strict";_2();s2={width:84,height:80},p2=8,q0=4,dL=150,pL=1.45,sL=4,p4=.8,mL=[1.2,1.1,1,.95,.9,.85,p4],v3=H=>H.reduce((C,V)=>C+V,0),d4=(H,C)=>Math.ceil(H/Math.max(1,C)),u3=(H,C)=>Math.max(dL,Math.max(Math.min(2,H),d4(H,C))*s2.width+2*q0),CC=H=>Math.floor((H.width-2*q0)/s2.width+.01),HC=({depth:H})=>d2+H*s2.height,VC=H=>v3(H.map(C=>HC(C)+p2))-p2});function ZL(H,C,V){let L=e=>e!==H&&e!==C&&$0(e,[H,C])<V5;return b1(H,C)+m4.blocked*V.filter(L).length+(H.x===C.x?m4.vertical:H.x>C.x?m4.leftwards:0)}function SL(){let H=1;return C=>C[(H=H*48271%2147483647)%C.length]}function MC(H,C){let V=new l4(C);for(let{nodes:L,places:e}of H)e.forEach((r,t)=>V.put(L[t],r));for(let{nodes:L,places:e}of H)V.improve(L,e);return V.seats}var uL,xL,m4,cL,hL,l4,iC=l(()=>{"use strict";B2();s1();_2();uL=250,xL=12e3,m4={blocked:140,vertical:70,leftwards:8},cL=60,hL=90;l4=class{constructor(C){this.seats=new Map;this.occupants=new Map;this.costs=new Map;let V=C.flatMap(L=>[L.from,L.to].map(e=>[e,L]));this.linksOf=A1(V,([L])=>L)}put(C,V){C&&this.seats.set(C,V),this.occupants.set(V,C)}improve(C,V){let[L,e]=[C.filter(i=>this.linksOf.has(i)),SL()],r=V.length>cL?0:L.length*Math.min(uL,xL/this.linksOf.size);for(let i=0;i<r;i++){let[o,a]=[e(L),e(V)],n=o&&this.seats.get(o);if(!n||!a)return;let A=this.occupants.get(a),d=()=>this.cost(o,V)+this.cost(A,V),v=d()+hL*Math.max(0,1-1.3*i/r);this.swap(n,a),d()>=v&&this.swap(n,a)}let t=V.filter(i=>!L.some(o=>this.seats.get(o)===i)),M=C.filter(i=>!this.linksOf.has(i));t.forEach((i,o)=>this.put(M[o],i))}swap(C,V){let[L,e]=[this.occupants.get(C),this.occupants.get(V)];this.put(L,V),this.put(e,C)}cost(C,V){let L=0;for(let[,e]of(C&&this.linksOf.get(C))??[]){let[r,t]=[this.seats.get(e.from),this.seats.get(e.to)];if(!r||!t)continue;let M=this.costs.get(r)??new Map,i=M.get(t)??ZL(r,t,V);this.costs.set(r,M.set(t,i)),L+=i}return L}}});function oC(H,C){let V=new Set(H),[L,e]=[A1(C,([t])=>t),A1(C,([,t])=>t)],r=t=>V.delete(t)?[...(e.get(t)??[]).flatMap(([M])=>r(M)),t,...(L.get(t)??[]).flatMap(([,M])=>r(M))]:[];return H.flatMap(r)}function bL(H,C,V,L,e){let r=({nodes:n})=>n.filter(A=>V.nodes.has(A)).length,M=N0(H,new Set([...C.nodes,...V.nodes]),e).sort((n,A)=>Math.sign(r(A))-Math.sign(r(n))),i=new Map(M.map(n=>[n.key,n])),o=V.links.map(({from:n,to:A})=>[I5(n),I5(A)]),a=oC([...i.keys()],o).flatMap(n=>i.get(n)??[]);return{...V,groups:a,size:eC(a.map(r),L)}}function kL(H,C,V,L,e){let r=(M,i)=>bL(H,C,D8(C,M,i),L,e);if(C.isNarrowed)return r(yL,V);let t=Math.max(fL,gL*L.width*L.height/(s2.width*s2.height));for(let M of OL){let i=r(t*M,V);if(i.size)return i}return r(t,V)}function aC(H,C,V,L,e){let r=kL(H,C,V.mostHabits,L,e),t=r.size??s4(L,p4),M=T=>V.openRooms.has(I5(T)),i=new Set([...r.nodes,...C.nodes.filter(M)]),o=({from:T,to:H1})=>(M(T)||M(H1))&&i.has(H1)&&(i.has(T)||!!T.moment),a=[...C.habits,...C.automations].filter(o),n=[...new Set([...r.links,...a])].slice(0,wL);for(let{from:T}of n)i.add(T);let A=T=>C.isNarrowed||T.area&&T.type==="entity"&&!T.minor,d=A1(i,I5),v=n.map(({from:T,to:H1})=>[T,H1]),c=r.groups.map(T=>({group:T,nodes:oC((d.get(T.key)??[]).sort(N5),v),spare:T.nodes.filter(H1=>!i.has(H1)&&A(H1)).sort(N5)})),h=rC(c,t),Z=MC(h.rooms,n),E=h.rooms.map(({box:T,group:{key:H1,name:C2,area:A5,nodes:Z7}})=>({...T,key:H1,name:C2,area:A5,more:Z7.filter(S7=>!Z.has(S7)).length,isOpen:V.openRooms.has(H1)})),N=new Set(C.nodes),I=[...Z].map(([T,H1])=>({...H1,key:T.key,node:T,radius:G0(T),label:I0(T),faint:!N.has(T)&&!T.moment})),K={x:0,y:0,width:t.width,height:h.height},r1={...K,height:Math.min(h.height,t.height)},$=K8(n,I,E);return{rooms:E,dots:I,lines:$,crossed:$8(I,$),bounds:K,start:r1}}var fL,gL,OL,yL,wL,nC=l(()=>{"use strict";tC();M4();s1();z0();a4();_2();iC();fL=14,gL=.5,OL=[1,.85,.7,.55],yL=200,wL=200});var K0,AC=l(()=>{"use strict";d3();n4();nC();s1();K0=class{constructor(C,V,L){this.current=C;this.filter=V;this.mostHabits=L;this.openRooms=new Set}get graph(){return this.current}set graph(C){let V=this.current.find(this.filter.zone);this.current=C,V&&!C.find(V.key)&&(this.filter={...this.filter,zone:""},this.gonePlace=V.name),this.cachedMatches=this.cachedShot=this.tappedRoom=void 0}get matches(){return this.cachedMatches??=O8(this.graph,this.filter)}get selected(){return this.graph.find(this.selectedKey)}get middle(){let C=this.graph.find(this.focus?.key);return C&&!B1(C)?C:void 0}shot(C){return this.cachedShot??=this.middle?this.focusShot(this.middle,C):this.homeShot(C)}change(C){this.filter={...this.filter,...C},this.gonePlace=void 0,C.hiddenOrigins||(this.openRooms=new Set,this.goHome()),this.graph=this.current}select(C,V){let L=this.graph.find(C);if(this.selectedKey=L?.key,L&&!B1(L))this.centre({key:L.key,page:0});else if(L&&!V(L)){let e=this.middle===L.from?L.from:L.to;this.centre({key:e.key,page:0,first:L.key})}}goHome(){this.selectedKey=void 0,this.centre(void 0)}back(){this.middle&&this.selected&&this.selected!==this.middle?this.selectedKey=this.middle.key:this.goHome()}tap(C){let V=L=>this.select(L,()=>!0);!C||"room"in C&&this.selected?this.back():"line"in C?V(C.line.link.key):"dot"in C?C.dot.node?V(C.dot.key):this.focus&&this.centre({...this.focus,page:this.focus.page+1}):C.room.more||C.room.isOpen?this.toggle(C.room.key):C.room.area&&V(C.room.key)}toggle(C){this.openRooms=new Set(this.openRooms),this.openRooms.delete(C)||this.openRooms.add(C),this.tappedRoom=C,this.cachedShot=void 0}centre(C){JSON.stringify(C)!==JSON.stringify(this.focus)&&(this.cachedShot=this.tappedRoom=void 0),this.focus=C}homeShot(C){let{graph:V,matches:L,mostHabits:e,openRooms:r}=this;return{subject:JSON.stringify({...this.filter,hiddenOrigins:void 0}),isHome:!0,room:this.tappedRoom,layOut:t=>aC(V,L,{mostHabits:e,openRooms:r},t,C)}}focusShot(C,V){let{page:L=0,first:e}=this.focus??{},r=Q0(C).filter(t=>t.key===e||!this.filter.hiddenOrigins.includes(t.origin)).sort((t,M)=>+(M.key===e)-+(t.key===e));return{subject:C.key,isHome:!1,layOut:t=>X8(C,r,L,t,V)}}}});var x3,m2,dC=l(()=>{"use strict";q();B();j();Q();M1();S1();z0();E0();l3();x3=25,m2=class extends k{constructor(){super(...arguments);this.asked={};this.listed=new Set}hassMatters(V){return super.hassMatters(V)||[...this.listed].some(L=>V.states[L]!==this.hass.states[L])}render(){let V=N1(this.language),{nodes:L,habits:e,isNarrowed:r}=this.found,t=o=>C5(o.key,J2(o.origin),o.habit?.name??"",`${V(o.origin)} · ${this.formats.percent(o.confidence)}`,o===this.selected),M=o=>{this.listed.add(o.id);let a=o.type==="entity"?this.hass.states[o.id]:void 0;return C5(o.key,D5(this.hass,o),o.name,a&&this.hass.formatEntityState(a),o===this.selected)},i=L.length<=(r?4*x3:x3);return this.listed.clear(),[e.length?this.section("habits",V("all_pattern"),e,t,!0):s,N0(this.graph,L,V).map(o=>this.section(o.key,o.name,o.nodes,M,i))]}section(V,L,e,r,t){let M=this.asked[V]??(t?x3:0),i=a=>()=>this.asked={...this.asked,[V]:a},o=N1(this.language)("more",{count:e.length-M});return p`<section>
      <h3>
        <button type="button" class="item" aria-expanded=${M>0} @click=${i(M?0:x3)}>
          <span class="grow">${L}</span>
          <span class="small secondary">${e.length}</span>
          ${y(M?_3:p5)}
        </button>
      </h3>
      <ul>
        ${e.slice(0,M).map(r)}
      </ul>
      ${M&&M<e.length?_(o,i(M+4*x3)):s}
    </section>`}};m2.styles=[G,F0,g`
      section {
        border-top: 1px solid var(--divider-color);
      }
      h3 {
        font-size: inherit;
      }
      h3 .item .icon {
        color: var(--secondary-text-color);
      }
      .button {
        margin: 0 40px 8px;
      }
    `],u([w({attribute:!1})],m2.prototype,"graph",2),u([w({attribute:!1})],m2.prototype,"found",2),u([w({attribute:!1})],m2.prototype,"selected",2),u([O()],m2.prototype,"asked",2),m2=u([F("home-copilot-graph-list")],m2)});function c3(H){var C=H+="",V=C.indexOf(":");return V>=0&&(C=H.slice(0,V))!=="xmlns"&&(H=H.slice(V+1)),pC.hasOwnProperty(C)?{space:pC[C],local:H}:H}function TL(H){return function(){var C=this.ownerDocument,V=this.namespaceURI;return V===v4&&C.documentElement.namespaceURI===v4?C.createElement(H):C.createElementNS(V,H)}}function PL(H){return function(){return this.ownerDocument.createElementNS(H.space,H.local)}}function sC(H){var C=c3(H);return(C.local?PL:TL)(C)}function BL(){}function Y0(H){return H==null?BL:function(){return this.querySelector(H)}}function _L(H){typeof H!="function"&&(H=Y0(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=new Array(t),i,o,a=0;a<t;++a)(i=r[a])&&(o=H.call(i,i.__data__,a,r))&&("__data__"in i&&(o.__data__=i.__data__),M[a]=o);return new k1(L,this._parents)}function RL(H){return H==null?[]:Array.isArray(H)?H:Array.from(H)}function FL(){return[]}function x4(H){return H==null?FL:function(){return this.querySelectorAll(H)}}function EL(H){return function(){return RL(H.apply(this,arguments))}}function DL(H){typeof H=="function"?H=EL(H):H=x4(H);for(var C=this._groups,V=C.length,L=[],e=[],r=0;r<V;++r)for(var t=C[r],M=t.length,i,o=0;o<M;++o)(i=t[o])&&(L.push(H.call(i,i.__data__,o,t)),e.push(i));return new k1(L,e)}function c4(H){return function(){return this.matches(H)}}function mC(H){return function(C){return C.matches(H)}}function NL(H){return function(){return $L.call(this.children,H)}}function IL(){return this.firstElementChild}function zL(H){return this.select(H==null?IL:NL(typeof H=="function"?H:mC(H)))}function GL(){return Array.from(this.children)}function UL(H){return function(){return WL.call(this.children,H)}}function QL(H){return this.selectAll(H==null?GL:UL(typeof H=="function"?H:mC(H)))}function qL(H){typeof H!="function"&&(H=c4(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=[],i,o=0;o<t;++o)(i=r[o])&&H.call(i,i.__data__,o,r)&&M.push(i);return new k1(L,this._parents)}function lC(H){return new Array(H.length)}function KL(){return new k1(this._enter||this._groups.map(lC),this._parents)}function j0(H,C){this.ownerDocument=H.ownerDocument,this.namespaceURI=H.namespaceURI,this._next=null,this._parent=H,this.__data__=C}function jL(H){return function(){return H}}function YL(H,C,V,L,e,r){for(var t=0,M,i=C.length,o=r.length;t<o;++t)(M=C[t])?(M.__data__=r[t],L[t]=M):V[t]=new j0(H,r[t]);for(;t<i;++t)(M=C[t])&&(e[t]=M)}function XL(H,C,V,L,e,r,t){var M,i,o=new Map,a=C.length,n=r.length,A=new Array(a),d;for(M=0;M<a;++M)(i=C[M])&&(A[M]=d=t.call(i,i.__data__,M,C)+"",o.has(d)?e[M]=i:o.set(d,i));for(M=0;M<n;++M)d=t.call(H,r[M],M,r)+"",(i=o.get(d))?(L[M]=i,i.__data__=r[M],o.delete(d)):V[M]=new j0(H,r[M]);for(M=0;M<a;++M)(i=C[M])&&o.get(A[M])===i&&(e[M]=i)}function JL(H){return H.__data__}function Ce(H,C){if(!arguments.length)return Array.from(this,JL);var V=C?XL:YL,L=this._parents,e=this._groups;typeof H!="function"&&(H=jL(H));for(var r=e.length,t=new Array(r),M=new Array(r),i=new Array(r),o=0;o<r;++o){var a=L[o],n=e[o],A=n.length,d=He(H.call(a,a&&a.__data__,o,L)),v=d.length,c=M[o]=new Array(v),h=t[o]=new Array(v),Z=i[o]=new Array(A);V(a,n,c,h,Z,d,C);for(var E=0,N=0,I,K;E<v;++E)if(I=c[E]){for(E>=N&&(N=E+1);!(K=h[N])&&++N<v;);I._next=K||null}}return t=new k1(t,L),t._enter=M,t._exit=i,t}function He(H){return typeof H=="object"&&"length"in H?H:Array.from(H)}function Ve(){return new k1(this._exit||this._groups.map(lC),this._parents)}function Le(H,C,V){var L=this.enter(),e=this,r=this.exit();return typeof H=="function"?(L=H(L),L&&(L=L.selection())):L=L.append(H+""),C!=null&&(e=C(e),e&&(e=e.selection())),V==null?r.remove():V(r),L&&e?L.merge(e).order():e}function ee(H){for(var C=H.selection?H.selection():H,V=this._groups,L=C._groups,e=V.length,r=L.length,t=Math.min(e,r),M=new Array(e),i=0;i<t;++i)for(var o=V[i],a=L[i],n=o.length,A=M[i]=new Array(n),d,v=0;v<n;++v)(d=o[v]||a[v])&&(A[v]=d);for(;i<e;++i)M[i]=V[i];return new k1(M,this._parents)}function re(){for(var H=this._groups,C=-1,V=H.length;++C<V;)for(var L=H[C],e=L.length-1,r=L[e],t;--e>=0;)(t=L[e])&&(r&&t.compareDocumentPosition(r)^4&&r.parentNode.insertBefore(t,r),r=t);return this}function te(H){H||(H=Me);function C(n,A){return n&&A?H(n.__data__,A.__data__):!n-!A}for(var V=this._groups,L=V.length,e=new Array(L),r=0;r<L;++r){for(var t=V[r],M=t.length,i=e[r]=new Array(M),o,a=0;a<M;++a)(o=t[a])&&(i[a]=o);i.sort(C)}return new k1(e,this._parents).order()}function Me(H,C){return H<C?-1:H>C?1:H>=C?0:NaN}function ie(){var H=arguments[0];return arguments[0]=this,H.apply(null,arguments),this}function oe(){return Array.from(this)}function ae(){for(var H=this._groups,C=0,V=H.length;C<V;++C)for(var L=H[C],e=0,r=L.length;e<r;++e){var t=L[e];if(t)return t}return null}function ne(){let H=0;for(let C of this)++H;return H}function Ae(){return!this.node()}function de(H){for(var C=this._groups,V=0,L=C.length;V<L;++V)for(var e=C[V],r=0,t=e.length,M;r<t;++r)(M=e[r])&&H.call(M,M.__data__,r,e);return this}function pe(H){return function(){this.removeAttribute(H)}}function se(H){return function(){this.removeAttributeNS(H.space,H.local)}}function me(H,C){return function(){this.setAttribute(H,C)}}function le(H,C){return function(){this.setAttributeNS(H.space,H.local,C)}}function ve(H,C){return function(){var V=C.apply(this,arguments);V==null?this.removeAttribute(H):this.setAttribute(H,V)}}function ue(H,C){return function(){var V=C.apply(this,arguments);V==null?this.removeAttributeNS(H.space,H.local):this.setAttributeNS(H.space,H.local,V)}}function xe(H,C){var V=c3(H);if(arguments.length<2){var L=this.node();return V.local?L.getAttributeNS(V.space,V.local):L.getAttribute(V)}return this.each((C==null?V.local?se:pe:typeof C=="function"?V.local?ue:ve:V.local?le:me)(V,C))}function vC(H){return H.ownerDocument&&H.ownerDocument.defaultView||H.document&&H||H.defaultView}function ce(H){return function(){this.style.removeProperty(H)}}function he(H,C,V){return function(){this.style.setProperty(H,C,V)}}function Ze(H,C,V){return function(){var L=C.apply(this,arguments);L==null?this.style.removeProperty(H):this.style.setProperty(H,L,V)}}function Se(H,C,V){return arguments.length>1?this.each((C==null?ce:typeof C=="function"?Ze:he)(H,C,V??"")):L5(this.node(),H)}function L5(H,C){return H.style.getPropertyValue(C)||vC(H).getComputedStyle(H,null).getPropertyValue(C)}function fe(H){return function(){delete this[H]}}function ge(H,C){return function(){this[H]=C}}function Oe(H,C){return function(){var V=C.apply(this,arguments);V==null?delete this[H]:this[H]=V}}function ye(H,C){return arguments.length>1?this.each((C==null?fe:typeof C=="function"?Oe:ge)(H,C)):this.node()[H]}function uC(H){return H.trim().split(/^|\s+/)}function h4(H){return H.classList||new xC(H)}function xC(H){this._node=H,this._names=uC(H.getAttribute("class")||"")}function cC(H,C){for(var V=h4(H),L=-1,e=C.length;++L<e;)V.add(C[L])}function hC(H,C){for(var V=h4(H),L=-1,e=C.length;++L<e;)V.remove(C[L])}function we(H){return function(){cC(this,H)}}function be(H){return function(){hC(this,H)}}function ke(H,C){return function(){(C.apply(this,arguments)?cC:hC)(this,H)}}function Te(H,C){var V=uC(H+"");if(arguments.length<2){for(var L=h4(this.node()),e=-1,r=V.length;++e<r;)if(!L.contains(V[e]))return!1;return!0}return this.each((typeof C=="function"?ke:C?we:be)(V,C))}function Pe(){this.textContent=""}function Be(H){return function(){this.textContent=H}}function _e(H){return function(){var C=H.apply(this,arguments);this.textContent=C??""}}function Re(H){return arguments.length?this.each(H==null?Pe:(typeof H=="function"?_e:Be)(H)):this.node().textContent}function Fe(){this.innerHTML=""}function Ee(H){return function(){this.innerHTML=H}}function De(H){return function(){var C=H.apply(this,arguments);this.innerHTML=C??""}}function $e(H){return arguments.length?this.each(H==null?Fe:(typeof H=="function"?De:Ee)(H)):this.node().innerHTML}function Ne(){this.nextSibling&&this.parentNode.appendChild(this)}function Ie(){return this.each(Ne)}function ze(){this.previousSibling&&this.parentNode.insertBefore(this,this.parentNode.firstChild)}function We(){return this.each(ze)}function Ge(H){var C=typeof H=="function"?H:sC(H);return this.select(function(){return this.appendChild(C.apply(this,arguments))})}function Ue(){return null}function Qe(H,C){var V=typeof H=="function"?H:sC(H),L=C==null?Ue:typeof C=="function"?C:Y0(C);return this.select(function(){return this.insertBefore(V.apply(this,arguments),L.apply(this,arguments)||null)})}function qe(){var H=this.parentNode;H&&H.removeChild(this)}function Ke(){return this.each(qe)}function je(){var H=this.cloneNode(!1),C=this.parentNode;return C?C.insertBefore(H,this.nextSibling):H}function Ye(){var H=this.cloneNode(!0),C=this.parentNode;return C?C.insertBefore(H,this.nextSibling):H}function Xe(H){return this.select(H?Ye:je)}function Je(H){return arguments.length?this.property("__data__",H):this.node().__data__}function Cr(H){return function(C){H.call(this,C,this.__data__)}}function Hr(H){return H.trim().split(/^|\s+/).map(function(C){var V="",L=C.indexOf(".");return L>=0&&(V=C.slice(L+1),C=C.slice(0,L)),{type:C,name:V}})}function Vr(H){return function(){var C=this.__on;if(C){for(var V=0,L=-1,e=C.length,r;V<e;++V)r=C[V],(!H.type||r.type===H.type)&&r.name===H.name?this.removeEventListener(r.type,r.listener,r.options):C[++L]=r;++L?C.length=L:delete this.__on}}}function Lr(H,C,V){return function(){var L=this.__on,e,r=Cr(C);if(L){for(var t=0,M=L.length;t<M;++t)if((e=L[t]).type===H.type&&e.name===H.name){this.removeEventListener(e.type,e.listener,e.options),this.addEventListener(e.type,e.listener=r,e.options=V),e.value=C;return}}this.addEventListener(H.type,r,V),e={type:H.type,name:H.name,value:C,listener:r,options:V},L?L.push(e):this.__on=[e]}}function er(H,C,V){var L=Hr(H+""),e,r=L.length,t;if(arguments.length<2){var M=this.node().__on;if(M){for(var i=0,o=M.length,a;i<o;++i)for(e=0,a=M[i];e<r;++e)if((t=L[e]).type===a.type&&t.name===a.name)return a.value}return}for(M=C?Lr:Vr,e=0;e<r;++e)this.each(M(L[e],C,V));return this}function ZC(H,C,V){var L=vC(H),e=L.CustomEvent;typeof e=="function"?e=new e(C,V):(e=L.document.createEvent("Event"),V?(e.initEvent(C,V.bubbles,V.cancelable),e.detail=V.detail):e.initEvent(C,!1,!1)),H.dispatchEvent(e)}function rr(H,C){return function(){return ZC(this,H,C)}}function tr(H,C){return function(){return ZC(this,H,C.apply(this,arguments))}}function Mr(H,C){return this.each((typeof C=="function"?tr:rr)(H,C))}function*ir(){for(var H=this._groups,C=0,V=H.length;C<V;++C)for(var L=H[C],e=0,r=L.length,t;e<r;++e)(t=L[e])&&(yield t)}function k1(H,C){this._groups=H,this._parents=C}function e5(){return new k1([[document.documentElement]],SC)}function or(){return this}function I1(H){return typeof H=="string"?new k1([[document.querySelector(H)]],[document.documentElement]):new k1([[H]],SC)}function nr(){return new u4}function u4(){this._="@"+(++ar).toString(36)}function Ar(H){let C;for(;C=H.sourceEvent;)H=C;return H}function l2(H,C){if(H=Ar(H),C===void 0&&(C=H.currentTarget),C){var V=C.ownerSVGElement||C;if(V.createSVGPoint){var L=V.createSVGPoint();return L.x=H.clientX,L.y=H.clientY,L=L.matrixTransform(C.getScreenCTM().inverse()),[L.x,L.y]}if(C.getBoundingClientRect){var e=C.getBoundingClientRect();return[H.clientX-e.left-C.clientLeft,H.clientY-e.top-C.clientTop]}}return[H.pageX,H.pageY]}var v4,pC,$L,WL,SC,ar,h3=l(()=>{v4="http://www.w3.org/1999/xhtml",pC={svg:"http://www.w3.org/2000/svg",xhtml:v4,xlink:"http://www.w3.org/1999/xlink",xml:"http://www.w3.org/XML/1998/namespace",xmlns:"http://www.w3.org/2000/xmlns/"};$L=Array.prototype.find;WL=Array.prototype.filter;j0.prototype={constructor:j0,appendChild:function(H){return this._parent.insertBefore(H,this._next)},insertBefore:function(H,C){return this._parent.insertBefore(H,C)},querySelector:function(H){return this._parent.querySelector(H)},querySelectorAll:function(H){return this._parent.querySelectorAll(H)}};xC.prototype={add:function(H){var C=this._names.indexOf(H);C<0&&(this._names.push(H),this._node.setAttribute("class",this._names.join(" ")))},remove:function(H){var C=this._names.indexOf(H);C>=0&&(this._names.splice(C,1),this._node.setAttribute("class",this._names.join(" ")))},contains:function(H){return this._names.indexOf(H)>=0}};SC=[null];k1.prototype=e5.prototype={constructor:k1,select:_L,selectAll:DL,selectChild:zL,selectChildren:QL,filter:qL,data:Ce,enter:KL,exit:Ve,join:Le,merge:ee,selection:or,order:re,sort:te,call:ie,nodes:oe,node:ae,size:ne,empty:Ae,each:de,attr:xe,style:Se,property:ye,classed:Te,text:Re,html:$e,raise:Ie,lower:We,append:Ge,insert:Qe,remove:Ke,clone:Xe,datum:Je,on:er,dispatch:Mr,[Symbol.iterator]:ir};ar=0;u4.prototype=nr.prototype={constructor:u4,get:function(H){for(var C=this._;!(C in H);)if(!(H=H.parentNode))return;return H[C]},set:function(H,C){return H[this._]=C},remove:function(H){return this._ in H&&delete H[this._]},toString:function(){return this._}}});function Z3(){for(var H=0,C=arguments.length,V={},L;H<C;++H){if(!(L=arguments[H]+"")||L in V||/[\s.]/.test(L))throw new Error("illegal type: "+L);V[L]=[]}return new X0(V)}function X0(H){this._=H}function pr(H,C){return H.trim().split(/^|\s+/).map(function(V){var L="",e=V.indexOf(".");if(e>=0&&(L=V.slice(e+1),V=V.slice(0,e)),V&&!C.hasOwnProperty(V))throw new Error("unknown type: "+V);return{type:V,name:L}})}function sr(H,C){for(var V=0,L=H.length,e;V<L;++V)if((e=H[V]).name===C)return e.value}function fC(H,C,V){for(var L=0,e=H.length;L<e;++L)if(H[L].name===C){H[L]=dr,H=H.slice(0,L).concat(H.slice(L+1));break}return V!=null&&H.push({name:C,value:V}),H}var dr,Z4=l(()=>{dr={value:()=>{}};X0.prototype=Z3.prototype={constructor:X0,on:function(H,C){var V=this._,L=pr(H+"",V),e,r=-1,t=L.length;if(arguments.length<2){for(;++r<t;)if((e=(H=L[r]).type)&&(e=sr(V[e],H.name)))return e;return}if(C!=null&&typeof C!="function")throw new Error("invalid callback: "+C);for(;++r<t;)if(e=(H=L[r]).type)V[e]=fC(V[e],H.name,C);else if(C==null)for(e in V)V[e]=fC(V[e],H.name,null);return this},copy:function(){var H={},C=this._;for(var V in C)H[V]=C[V].slice();return new X0(H)},call:function(H,C){if((e=arguments.length-2)>0)for(var V=new Array(e),L=0,e,r;L<e;++L)V[L]=arguments[L+2];if(!this._.hasOwnProperty(H))throw new Error("unknown type: "+H);for(r=this._[H],L=0,e=r.length;L<e;++L)r[L].value.apply(C,V)},apply:function(H,C,V){if(!this._.hasOwnProperty(H))throw new Error("unknown type: "+H);for(var L=this._[H],e=0,r=L.length;e<r;++e)L[e].value.apply(C,V)}}});function L7(){return r5||(yC(mr),r5=O3.now()+V7)}function mr(){r5=0}function H7(){this._call=this._time=this._next=null}function f4(H,C,V){var L=new H7;return L.restart(H,C,V),L}function lr(){L7(),++G5;for(var H=J0,C;H;)(C=r5-H._time)>=0&&H._call.call(void 0,C),H=H._next;--G5}function gC(){r5=(C7=O3.now())+V7,G5=f3=0;try{lr()}finally{G5=0,ur(),r5=0}}function vr(){var H=O3.now(),C=H-C7;C>OC&&(V7-=C,C7=H)}function ur(){for(var H,C=J0,V,L=1/0;C;)C._call?(L>C._time&&(L=C._time),H=C,C=C._next):(V=C._next,C._next=null,C=H?H._next=V:J0=V);g3=H,S4(L)}function S4(H){if(!G5){f3&&(f3=clearTimeout(f3));var C=H-r5;C>24?(H<1/0&&(f3=setTimeout(gC,Math.ceil(H-O3.now()-V7)+1)),S3&&(S3=clearInterval(S3))):(S3||(C7=O3.now(),S3=setInterval(vr,OC)),G5=1,yC(gC))}}function g4(H,C,V){var L=new H7;return C=C==null?0:+C,L.restart(e=>{L.stop(),H(e+C)},C,V),L}var G5,f3,S3,OC,J0,g3,C7,r5,V7,O3,yC,wC=l(()=>{G5=0,f3=0,S3=0,OC=1e3,C7=0,r5=0,V7=0,O3=typeof performance=="object"&&performance.now?performance:Date,yC=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(H){setTimeout(H,17)};H7.prototype=f4.prototype={constructor:H7,restart:function(H,C,V){if(typeof H!="function")throw new TypeError("callback is not a function");V=(V==null?L7():+V)+(C==null?0:+C),!this._next&&g3!==this&&(g3?g3._next=this:J0=this,g3=this),this._call=H,this._time=V,S4()},stop:function(){this._call&&(this._call=null,this._time=1/0,S4())}}});function K5(H,C,V){H.prototype=C.prototype=V,V.constructor=H}function b3(H,C){var V=Object.create(H.prototype);for(var L in C)V[L]=C[L];return V}function E2(){}function kC(){return this.rgb().formatHex()}function Or(){return this.rgb().formatHex8()}function yr(){return NC(this).formatHsl()}function TC(){return this.rgb().formatRgb()}function a5(H){var C,V;return H=(H+"").trim().toLowerCase(),(C=xr.exec(H))?(V=C[1].length,C=parseInt(C[1],16),V===6?PC(C):V===3?new i1(C>>8&15|C>>4&240,C>>4&15|C&240,(C&15)<<4|C&15,1):V===8?e7(C>>24&255,C>>16&255,C>>8&255,(C&255)/255):V===4?e7(C>>12&15|C>>8&240,C>>8&15|C>>4&240,C>>4&15|C&240,((C&15)<<4|C&15)/255):null):(C=cr.exec(H))?new i1(C[1],C[2],C[3],1):(C=hr.exec(H))?new i1(C[1]*255/100,C[2]*255/100,C[3]*255/100,1):(C=Zr.exec(H))?e7(C[1],C[2],C[3],C[4]):(C=Sr.exec(H))?e7(C[1]*255/100,C[2]*255/100,C[3]*255/100,C[4]):(C=fr.exec(H))?RC(C[1],C[2]/100,C[3]/100,1):(C=gr.exec(H))?RC(C[1],C[2]/100,C[3]/100,C[4]):bC.hasOwnProperty(H)?PC(bC[H]):H==="transparent"?new i1(NaN,NaN,NaN,0):null}function PC(H){return new i1(H>>16&255,H>>8&255,H&255,1)}function e7(H,C,V,L){return L<=0&&(H=C=V=NaN),new i1(H,C,V,L)}function T4(H){return H instanceof E2||(H=a5(H)),H?(H=H.rgb(),new i1(H.r,H.g,H.b,H.opacity)):new i1}function k3(H,C,V,L){return arguments.length===1?T4(H):new i1(H,C,V,L??1)}function i1(H,C,V,L){this.r=+H,this.g=+C,this.b=+V,this.opacity=+L}function BC(){return`#${t5(this.r)}${t5(this.g)}${t5(this.b)}`}function wr(){return`#${t5(this.r)}${t5(this.g)}${t5(this.b)}${t5((isNaN(this.opacity)?1:this.opacity)*255)}`}function _C(){let H=t7(this.opacity);return`${H===1?"rgb(":"rgba("}${M5(this.r)}, ${M5(this.g)}, ${M5(this.b)}${H===1?")":`, ${H})`}`}function t7(H){return isNaN(H)?1:Math.max(0,Math.min(1,H))}function M5(H){return Math.max(0,Math.min(255,Math.round(H)||0))}function t5(H){return H=M5(H),(H<16?"0":"")+H.toString(16)}function RC(H,C,V,L){return L<=0?H=C=V=NaN:V<=0||V>=1?H=C=NaN:C<=0&&(H=NaN),new z1(H,C,V,L)}function NC(H){if(H instanceof z1)return new z1(H.h,H.s,H.l,H.opacity);if(H instanceof E2||(H=a5(H)),!H)return new z1;if(H instanceof z1)return H;H=H.rgb();var C=H.r/255,V=H.g/255,L=H.b/255,e=Math.min(C,V,L),r=Math.max(C,V,L),t=NaN,M=r-e,i=(r+e)/2;return M?(C===r?t=(V-L)/M+(V<L)*6:V===r?t=(L-C)/M+2:t=(C-V)/M+4,M/=i<.5?r+e:2-r-e,t*=60):M=i>0&&i<1?0:t,new z1(t,M,i,H.opacity)}function i7(H,C,V,L){return arguments.length===1?NC(H):new z1(H,C,V,L??1)}function z1(H,C,V,L){this.h=+H,this.s=+C,this.l=+V,this.opacity=+L}function FC(H){return H=(H||0)%360,H<0?H+360:H}function r7(H){return Math.max(0,Math.min(1,H||0))}function O4(H,C,V){return(H<60?C+(V-C)*H/60:H<180?V:H<240?C+(V-C)*(240-H)/60:C)*255}function KC(H){if(H instanceof X1)return new X1(H.l,H.a,H.b,H.opacity);if(H instanceof v2)return YC(H);H instanceof i1||(H=T4(H));var C=k4(H.r),V=k4(H.g),L=k4(H.b),e=y4((.2225045*C+.7168786*V+.0606169*L)/GC),r,t;return C===V&&V===L?r=t=e:(r=y4((.4360747*C+.3850649*V+.1430804*L)/WC),t=y4((.0139322*C+.0971045*V+.7141733*L)/UC)),new X1(116*e-16,500*(r-e),200*(e-t),H.opacity)}function jC(H,C,V,L){return arguments.length===1?KC(H):new X1(H,C,V,L??1)}function X1(H,C,V,L){this.l=+H,this.a=+C,this.b=+V,this.opacity=+L}function y4(H){return H>br?Math.pow(H,1/3):H/qC+QC}function w4(H){return H>Q5?H*H*H:qC*(H-QC)}function b4(H){return 255*(H<=.0031308?12.92*H:1.055*Math.pow(H,1/2.4)-.055)}function k4(H){return(H/=255)<=.04045?H/12.92:Math.pow((H+.055)/1.055,2.4)}function kr(H){if(H instanceof v2)return new v2(H.h,H.c,H.l,H.opacity);if(H instanceof X1||(H=KC(H)),H.a===0&&H.b===0)return new v2(NaN,0<H.l&&H.l<100?0:NaN,H.l,H.opacity);var C=Math.atan2(H.b,H.a)*zC;return new v2(C<0?C+360:C,Math.sqrt(H.a*H.a+H.b*H.b),H.l,H.opacity)}function o7(H,C,V,L){return arguments.length===1?kr(H):new v2(H,C,V,L??1)}function v2(H,C,V,L){this.h=+H,this.c=+C,this.l=+V,this.opacity=+L}function YC(H){if(isNaN(H.h))return new X1(H.l,0,0,H.opacity);var C=H.h*IC;return new X1(H.l,Math.cos(C)*H.c,Math.sin(C)*H.c,H.opacity)}function Tr(H){if(H instanceof i5)return new i5(H.h,H.s,H.l,H.opacity);H instanceof i1||(H=T4(H));var C=H.r/255,V=H.g/255,L=H.b/255,e=($C*L+EC*C-DC*V)/($C+EC-DC),r=L-e,t=(w3*(V-e)-B4*r)/a7,M=Math.sqrt(t*t+r*r)/(w3*e*(1-e)),i=M?Math.atan2(t,r)*zC-120:NaN;return new i5(i<0?i+360:i,M,e,H.opacity)}function n7(H,C,V,L){return arguments.length===1?Tr(H):new i5(H,C,V,L??1)}function i5(H,C,V,L){this.h=+H,this.s=+C,this.l=+V,this.opacity=+L}var o5,q5,U5,y3,Y1,xr,cr,hr,Zr,Sr,fr,gr,bC,IC,zC,M7,WC,GC,UC,QC,Q5,qC,br,XC,P4,B4,a7,w3,EC,DC,$C,_4=l(()=>{o5=.7,q5=1/o5,U5="\\s*([+-]?\\d+)\\s*",y3="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",Y1="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",xr=/^#([0-9a-f]{3,8})$/,cr=new RegExp(`^rgb\\(${U5},${U5},${U5}\\)$`),hr=new RegExp(`^rgb\\(${Y1},${Y1},${Y1}\\)$`),Zr=new RegExp(`^rgba\\(${U5},${U5},${U5},${y3}\\)$`),Sr=new RegExp(`^rgba\\(${Y1},${Y1},${Y1},${y3}\\)$`),fr=new RegExp(`^hsl\\(${y3},${Y1},${Y1}\\)$`),gr=new RegExp(`^hsla\\(${y3},${Y1},${Y1},${y3}\\)$`),bC={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};K5(E2,a5,{copy(H){return Object.assign(new this.constructor,this,H)},displayable(){return this.rgb().displayable()},hex:kC,formatHex:kC,formatHex8:Or,formatHsl:yr,formatRgb:TC,toString:TC});K5(i1,k3,b3(E2,{brighter(H){return H=H==null?q5:Math.pow(q5,H),new i1(this.r*H,this.g*H,this.b*H,this.opacity)},darker(H){return H=H==null?o5:Math.pow(o5,H),new i1(this.r*H,this.g*H,this.b*H,this.opacity)},rgb(){return this},clamp(){return new i1(M5(this.r),M5(this.g),M5(this.b),t7(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:BC,formatHex:BC,formatHex8:wr,formatRgb:_C,toString:_C}));K5(z1,i7,b3(E2,{brighter(H){return H=H==null?q5:Math.pow(q5,H),new z1(this.h,this.s,this.l*H,this.opacity)},darker(H){return H=H==null?o5:Math.pow(o5,H),new z1(this.h,this.s,this.l*H,this.opacity)},rgb(){var H=this.h%360+(this.h<0)*360,C=isNaN(H)||isNaN(this.s)?0:this.s,V=this.l,L=V+(V<.5?V:1-V)*C,e=2*V-L;return new i1(O4(H>=240?H-240:H+120,e,L),O4(H,e,L),O4(H<120?H+240:H-120,e,L),this.opacity)},clamp(){return new z1(FC(this.h),r7(this.s),r7(this.l),t7(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let H=t7(this.opacity);return`${H===1?"hsl(":"hsla("}${FC(this.h)}, ${r7(this.s)*100}%, ${r7(this.l)*100}%${H===1?")":`, ${H})`}`}}));IC=Math.PI/180,zC=180/Math.PI,M7=18,WC=.96422,GC=1,UC=.82521,QC=4/29,Q5=6/29,qC=3*Q5*Q5,br=Q5*Q5*Q5;K5(X1,jC,b3(E2,{brighter(H){return new X1(this.l+M7*(H??1),this.a,this.b,this.opacity)},darker(H){return new X1(this.l-M7*(H??1),this.a,this.b,this.opacity)},rgb(){var H=(this.l+16)/116,C=isNaN(this.a)?H:H+this.a/500,V=isNaN(this.b)?H:H-this.b/200;return C=WC*w4(C),H=GC*w4(H),V=UC*w4(V),new i1(b4(3.1338561*C-1.6168667*H-.4906146*V),b4(-.9787684*C+1.9161415*H+.033454*V),b4(.0719453*C-.2289914*H+1.4052427*V),this.opacity)}}));K5(v2,o7,b3(E2,{brighter(H){return new v2(this.h,this.c,this.l+M7*(H??1),this.opacity)},darker(H){return new v2(this.h,this.c,this.l-M7*(H??1),this.opacity)},rgb(){return YC(this).rgb()}}));XC=-.14861,P4=1.78277,B4=-.29227,a7=-.90649,w3=1.97294,EC=w3*a7,DC=w3*P4,$C=P4*B4-a7*XC;K5(i5,n7,b3(E2,{brighter(H){return H=H==null?q5:Math.pow(q5,H),new i5(this.h,this.s,this.l*H,this.opacity)},darker(H){return H=H==null?o5:Math.pow(o5,H),new i5(this.h,this.s,this.l*H,this.opacity)},rgb(){var H=isNaN(this.h)?0:(this.h+120)*IC,C=+this.l,V=isNaN(this.s)?0:this.s*C*(1-C),L=Math.cos(H),e=Math.sin(H);return new i1(255*(C+V*(XC*L+P4*e)),255*(C+V*(B4*L+a7*e)),255*(C+V*(w3*L)),this.opacity)}}))});function HH(H,C,V,L,e){var r=H*H,t=r*H;return((1-3*H+3*r-t)*C+(4-6*r+3*t)*V+(1+3*H+3*r-3*t)*L+t*e)/6}function Pr(H){var C=H.length-1;return function(V){var L=V<=0?V=0:V>=1?(V=1,C-1):Math.floor(V*C),e=H[L],r=H[L+1],t=L>0?H[L-1]:2*e-r,M=L<C-1?H[L+2]:2*r-e;return HH((V-L/C)*C,t,e,r,M)}}function Br(H){var C=H.length;return function(V){var L=Math.floor(((V%=1)<0?++V:V)*C),e=H[(L+C-1)%C],r=H[L%C],t=H[(L+1)%C],M=H[(L+2)%C];return HH((V-L/C)*C,e,r,t,M)}}function VH(H,C){return function(V){return H+V*C}}function _r(H,C,V){return H=Math.pow(H,V),C=Math.pow(C,V)-H,V=1/V,function(L){return Math.pow(H+L*C,V)}}function $4(H,C){var V=C-H;return V?VH(H,V>180||V<-180?V-360*Math.round(V/360):V):D4(isNaN(H)?C:H)}function Rr(H){return(H=+H)==1?Z1:function(C,V){return V-C?_r(C,V,H):D4(isNaN(C)?V:C)}}function Z1(H,C){var V=C-H;return V?VH(H,V):D4(isNaN(H)?C:H)}function LH(H){return function(C){var V=C.length,L=new Array(V),e=new Array(V),r=new Array(V),t,M;for(t=0;t<V;++t)M=k3(C[t]),L[t]=M.r||0,e[t]=M.g||0,r[t]=M.b||0;return L=H(L),e=H(e),r=H(r),M.opacity=1,function(i){return M.r=L(i),M.g=e(i),M.b=r(i),M+""}}}function u2(H,C){return H=+H,C=+C,function(V){return H*(1-V)+C*V}}function Fr(H){return function(){return H}}function Er(H){return function(C){return H(C)+""}}function eH(H,C){var V=F4.lastIndex=R4.lastIndex=0,L,e,r,t=-1,M=[],i=[];for(H=H+"",C=C+"";(L=F4.exec(H))&&(e=R4.exec(C));)(r=e.index)>V&&(r=C.slice(V,r),M[t]?M[t]+=r:M[++t]=r),(L=L[0])===(e=e[0])?M[t]?M[t]+=e:M[++t]=e:(M[++t]=null,i.push({i:t,x:u2(L,e)})),V=R4.lastIndex;return V<C.length&&(r=C.slice(V),M[t]?M[t]+=r:M[++t]=r),M.length<2?i[0]?Er(i[0].x):Fr(C):(C=i.length,function(o){for(var a=0,n;a<C;++a)M[(n=i[a]).i]=n.x(o);return M.join("")})}function rH(H,C,V,L,e,r){var t,M,i;return(t=Math.sqrt(H*H+C*C))&&(H/=t,C/=t),(i=H*V+C*L)&&(V-=H*i,L-=C*i),(M=Math.sqrt(V*V+L*L))&&(V/=M,L/=M,i/=M),H*L<C*V&&(H=-H,C=-C,i=-i,t=-t),{translateX:e,translateY:r,rotate:Math.atan2(C,H)*JC,skewX:Math.atan(i)*JC,scaleX:t,scaleY:M}}function Dr(H){let C=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(H+"");return C.isIdentity?E4:rH(C.a,C.b,C.c,C.d,C.e,C.f)}function $r(H){return H==null||(A7||(A7=document.createElementNS("http://www.w3.org/2000/svg","g")),A7.setAttribute("transform",H),!(H=A7.transform.baseVal.consolidate()))?E4:(H=H.matrix,rH(H.a,H.b,H.c,H.d,H.e,H.f))}function tH(H,C,V,L){function e(o){return o.length?o.pop()+" ":""}function r(o,a,n,A,d,v){if(o!==n||a!==A){var c=d.push("translate(",null,C,null,V);v.push({i:c-4,x:u2(o,n)},{i:c-2,x:u2(a,A)})}else(n||A)&&d.push("translate("+n+C+A+V)}function t(o,a,n,A){o!==a?(o-a>180?a+=360:a-o>180&&(o+=360),A.push({i:n.push(e(n)+"rotate(",null,L)-2,x:u2(o,a)})):a&&n.push(e(n)+"rotate("+a+L)}function M(o,a,n,A){o!==a?A.push({i:n.push(e(n)+"skewX(",null,L)-2,x:u2(o,a)}):a&&n.push(e(n)+"skewX("+a+L)}function i(o,a,n,A,d,v){if(o!==n||a!==A){var c=d.push(e(d)+"scale(",null,",",null,")");v.push({i:c-4,x:u2(o,n)},{i:c-2,x:u2(a,A)})}else(n!==1||A!==1)&&d.push(e(d)+"scale("+n+","+A+")")}return function(o,a){var n=[],A=[];return o=H(o),a=H(a),r(o.translateX,o.translateY,a.translateX,a.translateY,n,A),t(o.rotate,a.rotate,n,A),M(o.skewX,a.skewX,n,A),i(o.scaleX,o.scaleY,a.scaleX,a.scaleY,n,A),o=a=null,function(d){for(var v=-1,c=A.length,h;++v<c;)n[(h=A[v]).i]=h.x(d);return n.join("")}}}function CH(H){return((H=Math.exp(H))+1/H)/2}function Ir(H){return((H=Math.exp(H))-1/H)/2}function zr(H){return((H=Math.exp(2*H))-1)/(H+1)}function aH(H){return function(C,V){var L=H((C=i7(C)).h,(V=i7(V)).h),e=Z1(C.s,V.s),r=Z1(C.l,V.l),t=Z1(C.opacity,V.opacity);return function(M){return C.h=L(M),C.s=e(M),C.l=r(M),C.opacity=t(M),C+""}}}function nH(H){return function(C,V){var L=H((C=o7(C)).h,(V=o7(V)).h),e=Z1(C.c,V.c),r=Z1(C.l,V.l),t=Z1(C.opacity,V.opacity);return function(M){return C.h=L(M),C.c=e(M),C.l=r(M),C.opacity=t(M),C+""}}}function AH(H){return(function C(V){V=+V;function L(e,r){var t=H((e=n7(e)).h,(r=n7(r)).h),M=Z1(e.s,r.s),i=Z1(e.l,r.l),o=Z1(e.opacity,r.opacity);return function(a){return e.h=t(a),e.s=M(a),e.l=i(Math.pow(a,V)),e.opacity=o(a),e+""}}return L.gamma=C,L})(1)}var D4,N4,gm,Om,F4,R4,JC,E4,A7,MH,iH,Nr,oH,ym,wm,bm,km,Tm,Pm,I4=l(()=>{_4();D4=H=>()=>H;N4=(function H(C){var V=Rr(C);function L(e,r){var t=V((e=k3(e)).r,(r=k3(r)).r),M=V(e.g,r.g),i=V(e.b,r.b),o=Z1(e.opacity,r.opacity);return function(a){return e.r=t(a),e.g=M(a),e.b=i(a),e.opacity=o(a),e+""}}return L.gamma=H,L})(1);gm=LH(Pr),Om=LH(Br);F4=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,R4=new RegExp(F4.source,"g");JC=180/Math.PI,E4={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};MH=tH(Dr,"px, ","px)","deg)"),iH=tH($r,", ",")",")"),Nr=1e-12;oH=(function H(C,V,L){function e(r,t){var M=r[0],i=r[1],o=r[2],a=t[0],n=t[1],A=t[2],d=a-M,v=n-i,c=d*d+v*v,h,Z;if(c<Nr)Z=Math.log(A/o)/C,h=function($){return[M+$*d,i+$*v,o*Math.exp(C*$*Z)]};else{var E=Math.sqrt(c),N=(A*A-o*o+L*c)/(2*o*V*E),I=(A*A-o*o-L*c)/(2*A*V*E),K=Math.log(Math.sqrt(N*N+1)-N),r1=Math.log(Math.sqrt(I*I+1)-I);Z=(r1-K)/C,h=function($){var T=$*Z,H1=CH(K),C2=o/(V*E)*(H1*zr(C*T+K)-Ir(K));return[M+C2*d,i+C2*v,o*H1/CH(C*T+K)]}}return h.duration=Math.abs(Z)*1e3*C/Math.SQRT2,h}return e.rho=function(r){var t=Math.max(.001,+r),M=t*t,i=M*M;return H(t,M,i)},e})(Math.SQRT2,2,4);ym=aH($4),wm=aH(Z1);bm=nH($4),km=nH(Z1);Tm=AH($4),Pm=AH(Z1)});function pH(H){return((H*=2)<=1?H*H*H:(H-=2)*H*H+2)/2}function d7(H){return(Math.pow(2,-10*H)-.0009765625)*1.0009775171065494}var z4,_m,Rm,Fm,Wr,Em,dH,Dm,$m,Nm,Im,zm,Wm,Gm,Um,Qm,W4,qm,Km,jm,j5,G4,U4,Ym,Xm,Jm,sH=l(()=>{z4=3,_m=(function H(C){C=+C;function V(L){return Math.pow(L,C)}return V.exponent=H,V})(z4),Rm=(function H(C){C=+C;function V(L){return 1-Math.pow(1-L,C)}return V.exponent=H,V})(z4),Fm=(function H(C){C=+C;function V(L){return((L*=2)<=1?Math.pow(L,C):2-Math.pow(2-L,C))/2}return V.exponent=H,V})(z4),Wr=Math.PI,Em=Wr/2;dH=4/11,Dm=6/11,$m=8/11,Nm=3/4,Im=9/11,zm=10/11,Wm=15/16,Gm=21/22,Um=63/64,Qm=1/dH/dH,W4=1.70158,qm=(function H(C){C=+C;function V(L){return(L=+L)*L*(C*(L-1)+L)}return V.overshoot=H,V})(W4),Km=(function H(C){C=+C;function V(L){return--L*L*((L+1)*C+L)+1}return V.overshoot=H,V})(W4),jm=(function H(C){C=+C;function V(L){return((L*=2)<1?L*L*((C+1)*L-C):(L-=2)*L*((C+1)*L+C)+2)/2}return V.overshoot=H,V})(W4),j5=2*Math.PI,G4=1,U4=.3,Ym=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=j5);function e(r){return C*d7(- --r)*Math.sin((L-r)/V)}return e.amplitude=function(r){return H(r,V*j5)},e.period=function(r){return H(C,r)},e})(G4,U4),Xm=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=j5);function e(r){return 1-C*d7(r=+r)*Math.sin((r+L)/V)}return e.amplitude=function(r){return H(r,V*j5)},e.period=function(r){return H(C,r)},e})(G4,U4),Jm=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=j5);function e(r){return((r=r*2-1)<0?C*d7(-r)*Math.sin((L-r)/V):2-C*d7(r)*Math.sin((L+r)/V))/2}return e.amplitude=function(r){return H(r,V*j5)},e.period=function(r){return H(C,r)},e})(G4,U4)});function m7(H,C,V,L,e,r){var t=H.__transition;if(!t)H.__transition={};else if(V in t)return;Qr(H,V,{name:C,index:L,group:e,on:Gr,tween:Ur,time:r.time,delay:r.delay,duration:r.duration,ease:r.ease,timer:null,state:vH})}function K4(H,C){var V=W1(H,C);if(V.state>vH)throw new Error("too late; already scheduled");return V}function J1(H,C){var V=W1(H,C);if(V.state>p7)throw new Error("too late; already running");return V}function W1(H,C){var V=H.__transition;if(!V||!(V=V[C]))throw new Error("transition not found");return V}function Qr(H,C,V){var L=H.__transition,e;L[C]=V,V.timer=f4(r,0,V.time);function r(o){V.state=mH,V.timer.restart(t,V.delay,V.time),V.delay<=o&&t(o-V.delay)}function t(o){var a,n,A,d;if(V.state!==mH)return i();for(a in L)if(d=L[a],d.name===V.name){if(d.state===p7)return g4(t);d.state===lH?(d.state=s7,d.timer.stop(),d.on.call("interrupt",H,H.__data__,d.index,d.group),delete L[a]):+a<C&&(d.state=s7,d.timer.stop(),d.on.call("cancel",H,H.__data__,d.index,d.group),delete L[a])}if(g4(function(){V.state===p7&&(V.state=lH,V.timer.restart(M,V.delay,V.time),M(o))}),V.state=Q4,V.on.call("start",H,H.__data__,V.index,V.group),V.state===Q4){for(V.state=p7,e=new Array(A=V.tween.length),a=0,n=-1;a<A;++a)(d=V.tween[a].value.call(H,H.__data__,V.index,V.group))&&(e[++n]=d);e.length=n+1}}function M(o){for(var a=o<V.duration?V.ease.call(null,o/V.duration):(V.timer.restart(i),V.state=q4,1),n=-1,A=e.length;++n<A;)e[n].call(H,a);V.state===q4&&(V.on.call("end",H,H.__data__,V.index,V.group),i())}function i(){V.state=s7,V.timer.stop(),delete L[C];for(var o in L)return;delete H.__transition}}function T3(H,C){var V=H.__transition,L,e,r=!0,t;if(V){C=C==null?null:C+"";for(t in V){if((L=V[t]).name!==C){r=!1;continue}e=L.state>Q4&&L.state<q4,L.state=s7,L.timer.stop(),L.on.call(e?"interrupt":"cancel",H,H.__data__,L.index,L.group),delete V[t]}r&&delete H.__transition}}function qr(H){return this.each(function(){T3(this,H)})}function Kr(H,C){var V,L;return function(){var e=J1(this,H),r=e.tween;if(r!==V){L=V=r;for(var t=0,M=L.length;t<M;++t)if(L[t].name===C){L=L.slice(),L.splice(t,1);break}}e.tween=L}}function jr(H,C,V){var L,e;if(typeof V!="function")throw new Error;return function(){var r=J1(this,H),t=r.tween;if(t!==L){e=(L=t).slice();for(var M={name:C,value:V},i=0,o=e.length;i<o;++i)if(e[i].name===C){e[i]=M;break}i===o&&e.push(M)}r.tween=e}}function Yr(H,C){var V=this._id;if(H+="",arguments.length<2){for(var L=W1(this.node(),V).tween,e=0,r=L.length,t;e<r;++e)if((t=L[e]).name===H)return t.value;return null}return this.each((C==null?Kr:jr)(V,H,C))}function j4(H,C,V){var L=H._id;return H.each(function(){var e=J1(this,L);(e.value||(e.value={}))[C]=V.apply(this,arguments)}),function(e){return W1(e,L).value[C]}}function uH(H,C){var V;return(typeof C=="number"?u2:C instanceof a5?N4:(V=a5(C))?(C=V,N4):eH)(H,C)}function Xr(H){return function(){this.removeAttribute(H)}}function Jr(H){return function(){this.removeAttributeNS(H.space,H.local)}}function Ct(H,C,V){var L,e=V+"",r;return function(){var t=this.getAttribute(H);return t===e?null:t===L?r:r=C(L=t,V)}}function Ht(H,C,V){var L,e=V+"",r;return function(){var t=this.getAttributeNS(H.space,H.local);return t===e?null:t===L?r:r=C(L=t,V)}}function Vt(H,C,V){var L,e,r;return function(){var t,M=V(this),i;return M==null?void this.removeAttribute(H):(t=this.getAttribute(H),i=M+"",t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M)))}}function Lt(H,C,V){var L,e,r;return function(){var t,M=V(this),i;return M==null?void this.removeAttributeNS(H.space,H.local):(t=this.getAttributeNS(H.space,H.local),i=M+"",t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M)))}}function et(H,C){var V=c3(H),L=V==="transform"?iH:uH;return this.attrTween(H,typeof C=="function"?(V.local?Lt:Vt)(V,L,j4(this,"attr."+H,C)):C==null?(V.local?Jr:Xr)(V):(V.local?Ht:Ct)(V,L,C))}function rt(H,C){return function(V){this.setAttribute(H,C.call(this,V))}}function tt(H,C){return function(V){this.setAttributeNS(H.space,H.local,C.call(this,V))}}function Mt(H,C){var V,L;function e(){var r=C.apply(this,arguments);return r!==L&&(V=(L=r)&&tt(H,r)),V}return e._value=C,e}function it(H,C){var V,L;function e(){var r=C.apply(this,arguments);return r!==L&&(V=(L=r)&&rt(H,r)),V}return e._value=C,e}function ot(H,C){var V="attr."+H;if(arguments.length<2)return(V=this.tween(V))&&V._value;if(C==null)return this.tween(V,null);if(typeof C!="function")throw new Error;var L=c3(H);return this.tween(V,(L.local?Mt:it)(L,C))}function at(H,C){return function(){K4(this,H).delay=+C.apply(this,arguments)}}function nt(H,C){return C=+C,function(){K4(this,H).delay=C}}function At(H){var C=this._id;return arguments.length?this.each((typeof H=="function"?at:nt)(C,H)):W1(this.node(),C).delay}function dt(H,C){return function(){J1(this,H).duration=+C.apply(this,arguments)}}function pt(H,C){return C=+C,function(){J1(this,H).duration=C}}function st(H){var C=this._id;return arguments.length?this.each((typeof H=="function"?dt:pt)(C,H)):W1(this.node(),C).duration}function mt(H,C){if(typeof C!="function")throw new Error;return function(){J1(this,H).ease=C}}function lt(H){var C=this._id;return arguments.length?this.each(mt(C,H)):W1(this.node(),C).ease}function vt(H,C){return function(){var V=C.apply(this,arguments);if(typeof V!="function")throw new Error;J1(this,H).ease=V}}function ut(H){if(typeof H!="function")throw new Error;return this.each(vt(this._id,H))}function xt(H){typeof H!="function"&&(H=c4(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=[],i,o=0;o<t;++o)(i=r[o])&&H.call(i,i.__data__,o,r)&&M.push(i);return new c2(L,this._parents,this._name,this._id)}function ct(H){if(H._id!==this._id)throw new Error;for(var C=this._groups,V=H._groups,L=C.length,e=V.length,r=Math.min(L,e),t=new Array(L),M=0;M<r;++M)for(var i=C[M],o=V[M],a=i.length,n=t[M]=new Array(a),A,d=0;d<a;++d)(A=i[d]||o[d])&&(n[d]=A);for(;M<L;++M)t[M]=C[M];return new c2(t,this._parents,this._name,this._id)}function ht(H){return(H+"").trim().split(/^|\s+/).every(function(C){var V=C.indexOf(".");return V>=0&&(C=C.slice(0,V)),!C||C==="start"})}function Zt(H,C,V){var L,e,r=ht(C)?K4:J1;return function(){var t=r(this,H),M=t.on;M!==L&&(e=(L=M).copy()).on(C,V),t.on=e}}function St(H,C){var V=this._id;return arguments.length<2?W1(this.node(),V).on.on(H):this.each(Zt(V,H,C))}function ft(H){return function(){var C=this.parentNode;for(var V in this.__transition)if(+V!==H)return;C&&C.removeChild(this)}}function gt(){return this.on("end.remove",ft(this._id))}function Ot(H){var C=this._name,V=this._id;typeof H!="function"&&(H=Y0(H));for(var L=this._groups,e=L.length,r=new Array(e),t=0;t<e;++t)for(var M=L[t],i=M.length,o=r[t]=new Array(i),a,n,A=0;A<i;++A)(a=M[A])&&(n=H.call(a,a.__data__,A,M))&&("__data__"in a&&(n.__data__=a.__data__),o[A]=n,m7(o[A],C,V,A,o,W1(a,V)));return new c2(r,this._parents,C,V)}function yt(H){var C=this._name,V=this._id;typeof H!="function"&&(H=x4(H));for(var L=this._groups,e=L.length,r=[],t=[],M=0;M<e;++M)for(var i=L[M],o=i.length,a,n=0;n<o;++n)if(a=i[n]){for(var A=H.call(a,a.__data__,n,i),d,v=W1(a,V),c=0,h=A.length;c<h;++c)(d=A[c])&&m7(d,C,V,c,A,v);r.push(A),t.push(a)}return new c2(r,t,C,V)}function bt(){return new wt(this._groups,this._parents)}function kt(H,C){var V,L,e;return function(){var r=L5(this,H),t=(this.style.removeProperty(H),L5(this,H));return r===t?null:r===V&&t===L?e:e=C(V=r,L=t)}}function xH(H){return function(){this.style.removeProperty(H)}}function Tt(H,C,V){var L,e=V+"",r;return function(){var t=L5(this,H);return t===e?null:t===L?r:r=C(L=t,V)}}function Pt(H,C,V){var L,e,r;return function(){var t=L5(this,H),M=V(this),i=M+"";return M==null&&(i=M=(this.style.removeProperty(H),L5(this,H))),t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M))}}function Bt(H,C){var V,L,e,r="style."+C,t="end."+r,M;return function(){var i=J1(this,H),o=i.on,a=i.value[r]==null?M||(M=xH(C)):void 0;(o!==V||e!==a)&&(L=(V=o).copy()).on(t,e=a),i.on=L}}function _t(H,C,V){var L=(H+="")=="transform"?MH:uH;return C==null?this.styleTween(H,kt(H,L)).on("end.style."+H,xH(H)):typeof C=="function"?this.styleTween(H,Pt(H,L,j4(this,"style."+H,C))).each(Bt(this._id,H)):this.styleTween(H,Tt(H,L,C),V).on("end.style."+H,null)}function Rt(H,C,V){return function(L){this.style.setProperty(H,C.call(this,L),V)}}function Ft(H,C,V){var L,e;function r(){var t=C.apply(this,arguments);return t!==e&&(L=(e=t)&&Rt(H,t,V)),L}return r._value=C,r}function Et(H,C,V){var L="style."+(H+="");if(arguments.length<2)return(L=this.tween(L))&&L._value;if(C==null)return this.tween(L,null);if(typeof C!="function")throw new Error;return this.tween(L,Ft(H,C,V??""))}function Dt(H){return function(){this.textContent=H}}function $t(H){return function(){var C=H(this);this.textContent=C??""}}function Nt(H){return this.tween("text",typeof H=="function"?$t(j4(this,"text",H)):Dt(H==null?"":H+""))}function It(H){return function(C){this.textContent=H.call(this,C)}}function zt(H){var C,V;function L(){var e=H.apply(this,arguments);return e!==V&&(C=(V=e)&&It(e)),C}return L._value=H,L}function Wt(H){var C="text";if(arguments.length<1)return(C=this.tween(C))&&C._value;if(H==null)return this.tween(C,null);if(typeof H!="function")throw new Error;return this.tween(C,zt(H))}function Gt(){for(var H=this._name,C=this._id,V=cH(),L=this._groups,e=L.length,r=0;r<e;++r)for(var t=L[r],M=t.length,i,o=0;o<M;++o)if(i=t[o]){var a=W1(i,C);m7(i,H,V,o,t,{time:a.time+a.delay+a.duration,delay:0,duration:a.duration,ease:a.ease})}return new c2(L,this._parents,H,V)}function Ut(){var H,C,V=this,L=V._id,e=V.size();return new Promise(function(r,t){var M={value:t},i={value:function(){--e===0&&r()}};V.each(function(){var o=J1(this,L),a=o.on;a!==H&&(C=(H=a).copy(),C._.cancel.push(M),C._.interrupt.push(M),C._.end.push(i)),o.on=C}),e===0&&r()})}function c2(H,C,V,L){this._groups=H,this._parents=C,this._name=V,this._id=L}function qt(H){return e5().transition(H)}function cH(){return++Qt}function jt(H,C){for(var V;!(V=H.__transition)||!(V=V[C]);)if(!(H=H.parentNode))throw new Error(`transition ${C} not found`);return V}function Yt(H){var C,V;H instanceof c2?(C=H._id,H=H._name):(C=cH(),(V=Kt).time=L7(),H=H==null?null:H+"");for(var L=this._groups,e=L.length,r=0;r<e;++r)for(var t=L[r],M=t.length,i,o=0;o<M;++o)(i=t[o])&&m7(i,H,C,o,t,V||jt(i,C));return new c2(L,this._parents,H,C)}var Gr,Ur,vH,mH,Q4,p7,lH,q4,s7,wt,Qt,x2,Kt,Y4=l(()=>{h3();Z4();wC();I4();_4();sH();Gr=Z3("start","end","cancel","interrupt"),Ur=[],vH=0,mH=1,Q4=2,p7=3,lH=4,q4=5,s7=6;wt=e5.prototype.constructor;Qt=0;x2=e5.prototype;c2.prototype=qt.prototype={constructor:c2,select:Ot,selectAll:yt,selectChild:x2.selectChild,selectChildren:x2.selectChildren,filter:xt,merge:ct,selection:bt,transition:Gt,call:x2.call,nodes:x2.nodes,node:x2.node,size:x2.size,empty:x2.empty,each:x2.each,on:St,attr:et,attrTween:ot,style:_t,styleTween:Et,text:Nt,textTween:Wt,remove:gt,tween:Yr,delay:At,duration:st,ease:lt,easeVarying:ut,end:Ut,[Symbol.iterator]:x2[Symbol.iterator]};Kt={time:null,delay:0,duration:250,ease:pH};e5.prototype.interrupt=qr;e5.prototype.transition=Yt});function J4(H){H.preventDefault(),H.stopImmediatePropagation()}function hH(H){var C=H.document.documentElement,V=I1(H).on("dragstart.drag",J4,X4);"onselectstart"in C?V.on("selectstart.drag",J4,X4):(C.__noselect=C.style.MozUserSelect,C.style.MozUserSelect="none")}function ZH(H,C){var V=H.document.documentElement,L=I1(H).on("dragstart.drag",null);C&&(L.on("click.drag",J4,X4),setTimeout(function(){L.on("click.drag",null)},0)),"onselectstart"in V?L.on("selectstart.drag",null):(V.style.MozUserSelect=V.__noselect,delete V.__noselect)}function Xt(H,{sourceEvent:C,subject:V,target:L,identifier:e,active:r,x:t,y:M,dx:i,dy:o,dispatch:a}){Object.defineProperties(this,{type:{value:H,enumerable:!0,configurable:!0},sourceEvent:{value:C,enumerable:!0,configurable:!0},subject:{value:V,enumerable:!0,configurable:!0},target:{value:L,enumerable:!0,configurable:!0},identifier:{value:e,enumerable:!0,configurable:!0},active:{value:r,enumerable:!0,configurable:!0},x:{value:t,enumerable:!0,configurable:!0},y:{value:M,enumerable:!0,configurable:!0},dx:{value:i,enumerable:!0,configurable:!0},dy:{value:o,enumerable:!0,configurable:!0},_:{value:a}})}var X4,SH=l(()=>{h3();X4={capture:!0,passive:!1};Xt.prototype.on=function(){var H=this._.on.apply(this._,arguments);return H===this._?this:H}});function Jt(H,{sourceEvent:C,target:V,transform:L,dispatch:e}){Object.defineProperties(this,{type:{value:H,enumerable:!0,configurable:!0},sourceEvent:{value:C,enumerable:!0,configurable:!0},target:{value:V,enumerable:!0,configurable:!0},transform:{value:L,enumerable:!0,configurable:!0},_:{value:e}})}function h2(H,C,V){this.k=H,this.x=C,this.y=V}function H9(H){for(;!H.__zoom;)if(!(H=H.parentNode))return B3;return H.__zoom}function C9(H){H.stopImmediatePropagation()}function P3(H){H.preventDefault(),H.stopImmediatePropagation()}function CM(H){return(!H.ctrlKey||H.type==="wheel")&&!H.button}function HM(){var H=this;return H instanceof SVGElement?(H=H.ownerSVGElement||H,H.hasAttribute("viewBox")?(H=H.viewBox.baseVal,[[H.x,H.y],[H.x+H.width,H.y+H.height]]):[[0,0],[H.width.baseVal.value,H.height.baseVal.value]]):[[0,0],[H.clientWidth,H.clientHeight]]}function fH(){return this.__zoom||B3}function VM(H){return-H.deltaY*(H.deltaMode===1?.05:H.deltaMode?1:.002)*(H.ctrlKey?10:1)}function LM(){return navigator.maxTouchPoints||"ontouchstart"in this}function eM(H,C,V){var L=H.invertX(C[0][0])-V[0][0],e=H.invertX(C[1][0])-V[1][0],r=H.invertY(C[0][1])-V[0][1],t=H.invertY(C[1][1])-V[1][1];return H.translate(e>L?(L+e)/2:Math.min(0,L)||Math.max(0,e),t>r?(r+t)/2:Math.min(0,r)||Math.max(0,t))}function gH(){var H=CM,C=HM,V=eM,L=VM,e=LM,r=[0,1/0],t=[[-1/0,-1/0],[1/0,1/0]],M=250,i=oH,o=Z3("start","zoom","end"),a,n,A,d=500,v=150,c=0,h=10;function Z(m){m.property("__zoom",fH).on("wheel.zoom",T,{passive:!1}).on("mousedown.zoom",H1).on("dblclick.zoom",C2).filter(e).on("touchstart.zoom",A5).on("touchmove.zoom",Z7).on("touchend.zoom touchcancel.zoom",S7).style("-webkit-tap-highlight-color","rgba(0,0,0,0)")}Z.transform=function(m,S,x,f){var b=m.selection?m.selection():m;b.property("__zoom",fH),m!==b?K(m,S,x,f):b.interrupt().each(function(){r1(this,arguments).event(f).start().zoom(null,typeof S=="function"?S.apply(this,arguments):S).end()})},Z.scaleBy=function(m,S,x,f){Z.scaleTo(m,function(){var b=this.__zoom.k,P=typeof S=="function"?S.apply(this,arguments):S;return b*P},x,f)},Z.scaleTo=function(m,S,x,f){Z.transform(m,function(){var b=C.apply(this,arguments),P=this.__zoom,R=x==null?I(b):typeof x=="function"?x.apply(this,arguments):x,z=P.invert(R),X=typeof S=="function"?S.apply(this,arguments):S;return V(N(E(P,X),R,z),b,t)},x,f)},Z.translateBy=function(m,S,x,f){Z.transform(m,function(){return V(this.__zoom.translate(typeof S=="function"?S.apply(this,arguments):S,typeof x=="function"?x.apply(this,arguments):x),C.apply(this,arguments),t)},null,f)},Z.translateTo=function(m,S,x,f,b){Z.transform(m,function(){var P=C.apply(this,arguments),R=this.__zoom,z=f==null?I(P):typeof f=="function"?f.apply(this,arguments):f;return V(B3.translate(z[0],z[1]).scale(R.k).translate(typeof S=="function"?-S.apply(this,arguments):-S,typeof x=="function"?-x.apply(this,arguments):-x),P,t)},f,b)};function E(m,S){return S=Math.max(r[0],Math.min(r[1],S)),S===m.k?m:new h2(S,m.x,m.y)}function N(m,S,x){var f=S[0]-x[0]*m.k,b=S[1]-x[1]*m.k;return f===m.x&&b===m.y?m:new h2(m.k,f,b)}function I(m){return[(+m[0][0]+ +m[1][0])/2,(+m[0][1]+ +m[1][1])/2]}function K(m,S,x,f){m.on("start.zoom",function(){r1(this,arguments).event(f).start()}).on("interrupt.zoom end.zoom",function(){r1(this,arguments).event(f).end()}).tween("zoom",function(){var b=this,P=arguments,R=r1(b,P).event(f),z=C.apply(b,P),X=x==null?I(z):typeof x=="function"?x.apply(b,P):x,Q1=Math.max(z[1][0]-z[0][0],z[1][1]-z[0][1]),o1=b.__zoom,_1=typeof S=="function"?S.apply(b,P):S,H2=i(o1.invert(X).concat(Q1/o1.k),_1.invert(X).concat(Q1/_1.k));return function(R1){if(R1===1)R1=_1;else{var V2=H2(R1),f7=Q1/V2[2];R1=new h2(f7,X[0]-V2[0]*f7,X[1]-V2[1]*f7)}R.zoom(null,R1)}})}function r1(m,S,x){return!x&&m.__zooming||new $(m,S)}function $(m,S){this.that=m,this.args=S,this.active=0,this.sourceEvent=null,this.extent=C.apply(m,S),this.taps=0}$.prototype={event:function(m){return m&&(this.sourceEvent=m),this},start:function(){return++this.active===1&&(this.that.__zooming=this,this.emit("start")),this},zoom:function(m,S){return this.mouse&&m!=="mouse"&&(this.mouse[1]=S.invert(this.mouse[0])),this.touch0&&m!=="touch"&&(this.touch0[1]=S.invert(this.touch0[0])),this.touch1&&m!=="touch"&&(this.touch1[1]=S.invert(this.touch1[0])),this.that.__zoom=S,this.emit("zoom"),this},end:function(){return--this.active===0&&(delete this.that.__zooming,this.emit("end")),this},emit:function(m){var S=I1(this.that).datum();o.call(m,this.that,new Jt(m,{sourceEvent:this.sourceEvent,target:Z,transform:this.that.__zoom,dispatch:o}),S)}};function T(m,...S){if(!H.apply(this,arguments))return;var x=r1(this,S).event(m),f=this.__zoom,b=Math.max(r[0],Math.min(r[1],f.k*Math.pow(2,L.apply(this,arguments)))),P=l2(m);if(x.wheel)(x.mouse[0][0]!==P[0]||x.mouse[0][1]!==P[1])&&(x.mouse[1]=f.invert(x.mouse[0]=P)),clearTimeout(x.wheel);else{if(f.k===b)return;x.mouse=[P,f.invert(P)],T3(this),x.start()}P3(m),x.wheel=setTimeout(R,v),x.zoom("mouse",V(N(E(f,b),x.mouse[0],x.mouse[1]),x.extent,t));function R(){x.wheel=null,x.end()}}function H1(m,...S){if(A||!H.apply(this,arguments))return;var x=m.currentTarget,f=r1(this,S,!0).event(m),b=I1(m.view).on("mousemove.zoom",X,!0).on("mouseup.zoom",Q1,!0),P=l2(m,x),R=m.clientX,z=m.clientY;hH(m.view),C9(m),f.mouse=[P,this.__zoom.invert(P)],T3(this),f.start();function X(o1){if(P3(o1),!f.moved){var _1=o1.clientX-R,H2=o1.clientY-z;f.moved=_1*_1+H2*H2>c}f.event(o1).zoom("mouse",V(N(f.that.__zoom,f.mouse[0]=l2(o1,x),f.mouse[1]),f.extent,t))}function Q1(o1){b.on("mousemove.zoom mouseup.zoom",null),ZH(o1.view,f.moved),P3(o1),f.event(o1).end()}}function C2(m,...S){if(H.apply(this,arguments)){var x=this.__zoom,f=l2(m.changedTouches?m.changedTouches[0]:m,this),b=x.invert(f),P=x.k*(m.shiftKey?.5:2),R=V(N(E(x,P),f,b),C.apply(this,S),t);P3(m),M>0?I1(this).transition().duration(M).call(K,R,f,m):I1(this).call(Z.transform,R,f,m)}}function A5(m,...S){if(H.apply(this,arguments)){var x=m.touches,f=x.length,b=r1(this,S,m.changedTouches.length===f).event(m),P,R,z,X;for(C9(m),R=0;R<f;++R)z=x[R],X=l2(z,this),X=[X,this.__zoom.invert(X),z.identifier],b.touch0?!b.touch1&&b.touch0[2]!==X[2]&&(b.touch1=X,b.taps=0):(b.touch0=X,P=!0,b.taps=1+!!a);a&&(a=clearTimeout(a)),P&&(b.taps<2&&(n=X[0],a=setTimeout(function(){a=null},d)),T3(this),b.start())}}function Z7(m,...S){if(this.__zooming){var x=r1(this,S).event(m),f=m.changedTouches,b=f.length,P,R,z,X;for(P3(m),P=0;P<b;++P)R=f[P],z=l2(R,this),x.touch0&&x.touch0[2]===R.identifier?x.touch0[0]=z:x.touch1&&x.touch1[2]===R.identifier&&(x.touch1[0]=z);if(R=x.that.__zoom,x.touch1){var Q1=x.touch0[0],o1=x.touch0[1],_1=x.touch1[0],H2=x.touch1[1],R1=(R1=_1[0]-Q1[0])*R1+(R1=_1[1]-Q1[1])*R1,V2=(V2=H2[0]-o1[0])*V2+(V2=H2[1]-o1[1])*V2;R=E(R,Math.sqrt(R1/V2)),z=[(Q1[0]+_1[0])/2,(Q1[1]+_1[1])/2],X=[(o1[0]+H2[0])/2,(o1[1]+H2[1])/2]}else if(x.touch0)z=x.touch0[0],X=x.touch0[1];else return;x.zoom("touch",V(N(R,z,X),x.extent,t))}}function S7(m,...S){if(this.__zooming){var x=r1(this,S).event(m),f=m.changedTouches,b=f.length,P,R;for(C9(m),A&&clearTimeout(A),A=setTimeout(function(){A=null},d),P=0;P<b;++P)R=f[P],x.touch0&&x.touch0[2]===R.identifier?delete x.touch0:x.touch1&&x.touch1[2]===R.identifier&&delete x.touch1;if(x.touch1&&!x.touch0&&(x.touch0=x.touch1,delete x.touch1),x.touch0)x.touch0[1]=this.__zoom.invert(x.touch0[0]);else if(x.end(),x.taps===2&&(R=l2(R,this),Math.hypot(n[0]-R[0],n[1]-R[1])<h)){var z=I1(this).on("dblclick.zoom");z&&z.apply(this,arguments)}}}return Z.wheelDelta=function(m){return arguments.length?(L=typeof m=="function"?m:l7(+m),Z):L},Z.filter=function(m){return arguments.length?(H=typeof m=="function"?m:l7(!!m),Z):H},Z.touchable=function(m){return arguments.length?(e=typeof m=="function"?m:l7(!!m),Z):e},Z.extent=function(m){return arguments.length?(C=typeof m=="function"?m:l7([[+m[0][0],+m[0][1]],[+m[1][0],+m[1][1]]]),Z):C},Z.scaleExtent=function(m){return arguments.length?(r[0]=+m[0],r[1]=+m[1],Z):[r[0],r[1]]},Z.translateExtent=function(m){return arguments.length?(t[0][0]=+m[0][0],t[1][0]=+m[1][0],t[0][1]=+m[0][1],t[1][1]=+m[1][1],Z):[[t[0][0],t[0][1]],[t[1][0],t[1][1]]]},Z.constrain=function(m){return arguments.length?(V=m,Z):V},Z.duration=function(m){return arguments.length?(M=+m,Z):M},Z.interpolate=function(m){return arguments.length?(i=m,Z):i},Z.on=function(){var m=o.on.apply(o,arguments);return m===o?Z:m},Z.clickDistance=function(m){return arguments.length?(c=(m=+m)*m,Z):Math.sqrt(c)},Z.tapDistance=function(m){return arguments.length?(h=+m,Z):h},Z}var l7,B3,OH=l(()=>{Z4();SH();I4();h3();Y4();l7=H=>()=>H;h2.prototype={constructor:h2,scale:function(H){return H===1?this:new h2(this.k*H,this.x,this.y)},translate:function(H,C){return H===0&C===0?this:new h2(this.k,this.x+this.k*H,this.y+this.k*C)},apply:function(H){return[H[0]*this.k+this.x,H[1]*this.k+this.y]},applyX:function(H){return H*this.k+this.x},applyY:function(H){return H*this.k+this.y},invert:function(H){return[(H[0]-this.x)/this.k,(H[1]-this.y)/this.k]},invertX:function(H){return(H-this.x)/this.k},invertY:function(H){return(H-this.y)/this.k},rescaleX:function(H){return H.copy().domain(H.range().map(this.invertX,this).map(H.invert,H))},rescaleY:function(H){return H.copy().domain(H.range().map(this.invertY,this).map(H.invert,H))},toString:function(){return"translate("+this.x+","+this.y+") scale("+this.k+")"}};B3=new h2(1,0,0);H9.prototype=h2.prototype});function V9(H){return H instanceof WheelEvent?!H.ctrlKey&&!H.metaKey&&wH(H):"touches"in H&&H.touches.length===1&&wH(H)}function bH(H){return H instanceof WheelEvent||!(H instanceof MouseEvent)?H.cancelable&&!V9(H):H.button===0&&!H.ctrlKey}function kH({deltaY:H,deltaMode:C,ctrlKey:V}){let L=-H*(rM[C]??1)*(V?.02:.002);return Math.max(-yH,Math.min(yH,L))}function wH(H){return H.composedPath().some(C=>C instanceof Element&&C.scrollHeight>C.clientHeight+1&&(C===document.scrollingElement||/auto|scroll/.test(getComputedStyle(C).overflowY)))}var rM,yH,L9=l(()=>{"use strict";rM=[1,25,500],yH=.4});function u7(){return matchMedia("(prefers-reduced-motion: reduce)").matches?0:320}var n5,tM,MM,iM,v7,TH=l(()=>{"use strict";h3();Y4();OH();L9();n5=12,tM=1.25,MM=3,iM=5;v7=class{constructor(C,V){this.element=C;this.wasMoved=!1;this.behaviour=gH().clickDistance(iM).filter(bH).wheelDelta(kH);this.size={width:0,height:0};this.behaviour.on("zoom",({sourceEvent:L})=>{this.wasMoved||=!!L,V()}),this.canvas=I1(C).call(this.behaviour).on("dblclick.zoom",null)}get transform(){return H9(this.element)}get view(){let{k:C}=this.transform;return{...this.toScene({x:0,y:0}),width:this.size.width/C,height:this.size.height/C}}toScene({x:C,y:V}){return{x:this.transform.invertX(C),y:this.transform.invertY(V)}}limit(C,V){this.size=C;let[L,e]=[C.width/2,C.height/2];this.behaviour.scaleExtent([this.zoomToFit(V)*.7,MM]).translateExtent([[V.x-L,V.y-e],[V.x+V.width+L,V.y+V.height+e]])}show(C,V){let L=this.zoomToFit(C),e=this.size.width/2-(C.x+C.width/2)*L;this.move(e,this.size.height/2-(C.y+C.height/2)*L,L,V),this.wasMoved=!1}reveal(C,V){let{x:L,y:e,k:r}=this.transform,t=Math.min(r,this.zoomToFit(C)),M=(a,n,A,d)=>Math.max(n5-n*t,Math.min(a,d-n5-(n+A)*t)),{width:i,height:o}=this.size;this.move(M(L,C.x,C.width,i),M(e,C.y,C.height,o),t,V)}restore({x:C,y:V,k:L},e){this.move(C,V,L,e),this.wasMoved=!0}zoomBy(C){this.behaviour.scaleBy(this.canvas.transition().duration(u7()),C),this.wasMoved=!0}zoomToFit({width:C,height:V}){let[L,e]=[this.size.width-2*n5,this.size.height-2*n5];return Math.max(.01,Math.min(tM,L/C,e/V))}move(C,V,L,e){let r=e?this.canvas.transition().duration(e):this.canvas;this.behaviour.transform(r,B3.translate(C,V).scale(L))}}});function BH(H,C,V){let L=V<.5?4*V**3:1-4*(1-V)**3,e=(i,o)=>i+(o-i)*L,r=new Map(H.dots.map(i=>[i.key,i])),t=new Map(H.rooms.map(i=>[i.key,i])),M=C.rooms.length?void 0:r.get(C.dots.at(-1)?.key??"");return{...C,dots:C.dots.map(i=>{let o=r.get(i.key);return{...i,...$5(o??M??i,i,L),radius:e(o?.radius??0,i.radius)}}),rooms:C.rooms.map(i=>{let o=t.get(i.key)??i,a={width:e(o.width,i.width),height:e(o.height,i.height)};return{...i,...$5(o,i,L),...a}})}}var PH,oM,x7,_H=l(()=>{"use strict";B2();s1();PH=1800,oM=3e4;x7=class{constructor(){this.litAt=new Map;this.waiting=new Set}notice(C,V,L){let e=performance.now(),r=C.filter(({key:t,node:M})=>{let i=(M&&h1(M))??"",[o,a]=[V.states[i],L.states[i]];return!o||!a||o===a?!1:o.state===a.state?o.attributes.last_triggered!==a.attributes.last_triggered:!(e-(this.litAt.get(t)??-1/0)<oM&&Number.isFinite(Number(a.state)))});for(let{key:t}of r)this.waiting.add(t);return r.length>0}at(C){for(let L of this.waiting)this.litAt.set(L,C);this.waiting.clear();let V=[...this.litAt].filter(([,L])=>C-L<PH);return new Map(V.map(([L,e])=>[L,1-((C-e)/PH)**2]))}}});var c7,RH=l(()=>{"use strict";c7=class{constructor(C){this.context=C;this.fitted=new Map;this.font=""}setFont(C){this.context.font=this.font=C}lines(C,V,L){let e=`${this.font} ${Math.round(V)} ${L} ${C}`,r=this.fitted.get(e)??this.wrap(C.trim(),V,L);return this.fitted.set(e,r),r}wrap(C,V,L){let e=/[\s_-]/.test(C)?1:1.15;if(this.context.measureText(C).width<=V*e)return[C];if(L===1){let i=`…${/\s\d{1,3}$/.exec(C)?.[0]??""}`;return[this.longestStart(C,V,i).trimEnd()+i]}let r=this.longestStart(C,V,""),t=/^.*[\s_-]/.exec(C.slice(0,r.length+1))?.[0],M=t??this.longestStart(C.slice(0,-3),V,"-");return[t?M.trimEnd():`${M}-`,...this.wrap(C.slice(M.length),V,L-1)]}longestStart(C,V,L){let e="";for(let r of C){if(this.context.measureText(e+r+L).width>V)break;e+=r}return e}}});var FH,aM,nM,AM,e9,h7,EH=l(()=>{"use strict";q();B2();s1();R0();_2();RH();FH=.25,aM=.5,nM=.55,AM=.3,e9=9,h7=class{constructor(C,V,L){this.context=C;this.palette=V;this.icons=L;this.fitter=new c7(C)}paint(C){let{scene:V,view:L,selected:e}=C,r=e&&B1(e)?e:void 0,t=V.dots.filter(o=>P2($1([o],z5),L)),M=({node:o,faint:a})=>r?o===r.from||o===r.to?1:FH:a?aM:1,i=V.rooms.filter(o=>P2(o,L));Object.assign(this.context,{lineJoin:"round",textBaseline:"middle"});for(let o of i)this.floor(o,C);for(let o of V.lines){let a=C.lineOpacity*(r&&o.link!==r?FH:1);P2(o.box,L)&&this.line(o,a,o.link===r||o===C.hovered)}for(let o of i)this.heading(o,C);for(let o of t)this.dot(o,M(o),C);if(C.zoom>=nM){let o=this.palette.colour(V.rooms.length?"copilot-room":"card-background-color");for(let a of t)this.label(a,M(a),V.crossed.has(a.key)?o:void 0)}}floor(C,{hovered:V}){let{context:L}=this;L.beginPath(),L.roundRect(C.x,C.y,C.width,C.height,12),this.fill(this.palette.colour("copilot-room"),1),C===V&&this.fill(this.palette.colour("primary-text-color"),.03)}heading(C,{hass:V,zoom:L}){let{context:e,palette:r}=this,t=Math.min(28,Math.max(14,Math.round(10/L))),[M,i,o]=[C.y+d2/2,C.x+C.width-12,r.colour("secondary-text-color")],a=t<=18,n=C.x+(a?36:10),A=a?C.isOpen?20:C.more?14+7*String(C.more).length:0:0;if(e.globalAlpha=1,a){let d=C.area?this.icons.of(V,C.area):this.icons.path(g9);this.icon(d,{x:C.x+21,y:M},18,o),C.isOpen&&this.icon(this.icons.path(_3),{x:i-7,y:M},20,o)}this.setText(500,t,"left",r.colour("primary-text-color")),e.fillText(this.fitter.lines(C.name,i-A-n,1).join(),n,M+1),A&&!C.isOpen&&(this.setText(500,12,"right",r.colour("copilot-accent-text")),e.fillText(`+${C.more}`,i,M+1))}line({link:C,points:V},L,e){let{context:r}=this,{width:t,dash:M}=_0[C.origin],[i,o]=[V.at(-1),this.palette.colour(`copilot-${C.origin}`)];if(!i||!L)return;let a=j1(C),n=a?V.filter(d=>b1(d,i)>e9-2):V,A=p3(n.at(-1)??i,i);if(r.strokeStyle=o,this.trace(a?[...n,H5(i,A,2-e9)]:V),e&&(Object.assign(r,{lineCap:"round",globalAlpha:L*.2,lineWidth:t+8}),r.stroke()),Object.assign(r,{globalAlpha:L,lineWidth:C.type==="triggers"?t:Math.min(t,2)}),r.setLineDash(M),r.lineCap=M.length?"butt":"round",r.stroke(),r.setLineDash([]),a){let d=v=>H5(i,A+v,-e9-t/2);this.trace([d(.48),i,d(-.48)]),this.fill(o,L)}}dot(C,V,{hass:L,glows:e,selected:r,hovered:t,zoom:M}){let{context:i,palette:o}=this,{node:a,radius:n}=C,A=a?.type==="entity"?L.states[a.id]:void 0,d=A?o.ofState(A):o.colour(a?.moment?`copilot-${a.links[0]?.origin??""}`:"secondary-text-color"),v=e.get(C.key);if(v)for(let c of[6,12])this.circle(C,n+c),this.fill(o.colour("copilot-glow"),v*.4);this.circle(C,n),this.fill(o.colour("card-background-color"),1),this.fill(d,V*(C===t?.3:.16)),a&&a===r&&(Object.assign(i,{globalAlpha:1,lineWidth:2,strokeStyle:d}),i.stroke()),i.globalAlpha=V,M>=AM&&this.icon(this.icons.of(L,a),C,n*1.15,d)}label(C,V,L){let{context:e,palette:r}=this,t=C.labelWidth;this.setText(400,12,"center",r.colour("primary-text-color"));let M=this.fitter.lines(C.label,t,2),i=C.caption?this.fitter.lines(C.caption,t,1):[],o=(M.length+i.length)*W0,a=C.labelAbove?C.y-C.radius-3-o:C.y+C.radius*1.2,n=[...M,...i].map((A,d)=>({text:A,y:a+(d+.5)*W0}));Object.assign(e,{globalAlpha:V,strokeStyle:L,lineWidth:C.radius>V5?9:4});for(let{text:A,y:d}of L?n:[])e.strokeText(A,C.x,d,t);n.forEach(({text:A,y:d},v)=>{v===M.length&&(e.fillStyle=r.colour("secondary-text-color")),e.fillText(A,C.x,d,t)})}icon(C,{x:V,y:L},e,r){let{context:t}=this;t.save(),t.translate(V-e/2,L-e/2),t.scale(e/24,e/24),t.fillStyle=r,t.fill(C),t.restore()}setText(C,V,L,e){this.fitter.setFont(`${C} ${V}px ${this.palette.font}`),Object.assign(this.context,{textAlign:L,fillStyle:e})}circle({x:C,y:V},L){this.context.beginPath(),this.context.arc(C,V,L,0,2*Math.PI)}trace(C){this.context.beginPath();for(let{x:V,y:L}of C)this.context.lineTo(V,L)}fill(C,V){Object.assign(this.context,{fillStyle:C,globalAlpha:V}).fill()}}});var dM,pM,DH,G1,$H=l(()=>{"use strict";B();j();M1();f1();S1();TH();B2();L9();V4();_H();EH();R0();_2();l3();dM=2,pM=1800,DH={mouse:7,touch:14},G1=class extends k{constructor(){super(...arguments);this.summary="";this.size={width:0,height:0};this.isInSight=!0;this.glows=new x7;this.observers=[new ResizeObserver(()=>this.arrange()),new IntersectionObserver(V=>{this.isInSight=V.at(-1)?.isIntersecting??!0,this.requestFrame()})]}connectedCallback(){super.connectedCallback();for(let V of this.observers)V.observe(this);document.fonts.ready.then(()=>this.restyle())}disconnectedCallback(){super.disconnectedCallback();for(let V of this.observers)V.disconnect()}shouldUpdate(V){let L=V.get("hass");if(L&&this.scene&&this.camera){let{view:e}=this.camera,r=this.scene.dots.filter(t=>P2($1([t],t.radius),e));this.isInSight&&this.glows.notice(r,L,this.hass)&&this.requestFrame(),(L.themes!==this.hass.themes||L.areas!==this.hass.areas)&&this.restyle()}return super.shouldUpdate(V)}firstUpdated(){this.camera=new v7(this.canvas,()=>this.requestFrame()),this.icons=new P0(this.workshop,()=>this.requestFrame())}updated(V){(V.has("shot")||V.has("selected"))&&this.arrange()}render(){return p`<canvas
        tabindex="-1"
        role="img"
        aria-label=${this.summary}
        @click=${this.tap}
        @pointermove=${V=>this.hover(V.buttons?void 0:this.targetOf(V))}
        @pointerleave=${()=>this.hover(void 0)}
        @wheel=${{handleEvent:V=>this.explain(V,"wheel_hint"),passive:!0}}
        @touchmove=${{handleEvent:V=>this.explain(V,"touch_hint"),passive:!0}}
      ></canvas>
      <p class="hint small" aria-hidden="true"></p>
      <div class="workshop" hidden></div>`}zoomBy(V){this.camera?.zoomBy(V)}showAll(){this.scene&&this.camera?.show(this.scene.bounds,u7())}arrange(){let{shot:V,shown:L,camera:e,clientWidth:r,clientHeight:t}=this;if(!V||!e||!r||!t)return;let M=r!==this.size.width||t!==this.size.height;this.size={width:r,height:t};let i={width:r-2*n5,height:t-2*n5},o=this.selected&&this.wholeSize?this.wholeSize:i,a=V.isHome?JSON.stringify(o)!==JSON.stringify(this.wholeSize):M;this.wholeSize=o;let n=L?u7():0;L?.isHome&&!V.isHome&&(this.leftHome=e.wasMoved?{subject:L.subject,transform:e.transform}:void 0),(!this.scene||V!==L||a)&&(this.glide=this.scene&&{from:this.scene,start:performance.now(),milliseconds:n},this.scene=V.layOut(V.isHome?o:i),this.shown=V,F1(this,"graph-scene",this.scene)),e.limit(this.size,this.scene.bounds),this.aim(e,this.scene,V,L,n),M?this.draw():this.requestFrame()}aim(V,L,e,r,t){let M=e.subject!==r?.subject,i=e.isHome?L.lines.find(({link:a})=>a===this.selected):void 0,o=L.rooms.find(({key:a})=>e!==r&&a===e.room);M&&this.leftHome?.subject===e.subject?V.restore(this.leftHome.transform,t):i&&!M?V.reveal($1(i.points,64),t):o&&!M?(V.reveal({...o,height:Math.min(o.height,V.view.height*.9)},t),V.wasMoved=!0):(M||!V.wasMoved)&&V.show(L.start,t)}explain(V,L){this.hint.textContent||!V9(V)||(this.hint.textContent=N1(this.language)(L),this.hint.animate({opacity:[0,1,1,1,1,0]},pM))}tap(V){this.canvas.focus({preventScroll:!0}),F1(this,"graph-tap",this.targetOf(V))}targetOf({offsetX:V,offsetY:L,pointerType:e}){let{scene:r,camera:t}=this,M=e==="touch"?DH.touch:DH.mouse;return r&&t&&N8(r,t.toScene({x:V,y:L}),M/t.transform.k)}hover(V){let L=V&&Object.values(V)[0];if(L===this.hovered)return;this.hovered=L,this.canvas.style.cursor=V?"pointer":"";let e=V&&("dot"in V?V.dot.node:"line"in V?V.line.link.habit:void 0);this.canvas.title=e?.name??"",this.requestFrame()}restyle(){this.painter=void 0,this.requestFrame()}requestFrame(){!this.isInSight||!this.isConnected||(this.frame??=requestAnimationFrame(()=>{this.frame=void 0,this.draw()}))}draw(){let{canvas:V,camera:L,icons:e,scene:r,glide:t,hass:M,selected:i,hovered:o}=this,a=r&&V.getContext("2d");if(!a||!L||!e)return;let n=Math.min(dM,devicePixelRatio),[A,d]=[Math.round(this.size.width*n),Math.round(this.size.height*n)];(V.width!==A||V.height!==d)&&Object.assign(V,{width:A,height:d});let{x:v,y:c,k:h}=L.transform;a.resetTransform(),a.clearRect(0,0,A,d),a.setTransform(h*n,0,0,h*n,v*n,c*n);let Z=performance.now(),E=t?.milliseconds?Math.min(1,(Z-t.start)/t.milliseconds):1,N=this.glows.at(Z);this.painter??=new h7(a,new B0(this),e),this.painter.paint({scene:t&&E<1?BH(t.from,r,E):r,lineOpacity:Math.max(0,E*4-3),view:L.view,zoom:h,hass:M,selected:i,hovered:o,glows:N}),(E<1||N.size)&&this.requestFrame()}};G1.styles=[G,g`
      :host {
        position: relative;
      }
      canvas {
        position: absolute;
        width: 100%;
        height: 100%;
        cursor: grab;
        touch-action: pan-x pan-y;
      }
      .hint {
        position: absolute;
        top: 50%;
        left: 50%;
        padding: 8px 16px;
        border-radius: 18px;
        text-align: center;
        color: var(--card-background-color);
        background: var(--secondary-text-color);
        opacity: 0;
        translate: -50% -50%;
        pointer-events: none;
      }
      canvas:focus-visible {
        outline: none;
      }
    `],u([w({attribute:!1})],G1.prototype,"shot",2),u([w({attribute:!1})],G1.prototype,"selected",2),u([w({attribute:!1})],G1.prototype,"summary",2),u([L1("canvas")],G1.prototype,"canvas",2),u([L1(".workshop")],G1.prototype,"workshop",2),u([L1(".hint")],G1.prototype,"hint",2),G1=u([F("home-copilot-graph-picture")],G1)});var NH,IH=l(()=>{"use strict";B();NH=g`
  :host {
    --copilot-learned: var(--primary-color);
    --copilot-inferred: var(--accent-color);
    --copilot-explicit: var(--secondary-text-color);
    --copilot-resting: color-mix(in srgb, var(--state-icon-color) 78%, var(--primary-text-color));
    --copilot-glow: var(--state-active-color);
    --copilot-room: color-mix(in srgb, var(--primary-text-color) 4%, var(--card-background-color));
  }
  ha-card {
    container-type: inline-size;
  }
  .frame,
  .body,
  .stage {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 4px;
    padding-block: 12px 0;
    padding-inline: 12px 8px;
  }
  .search {
    position: relative;
    display: flex;
    align-items: center;
    color: var(--secondary-text-color);
  }
  .search .icon {
    position: absolute;
    inset-inline-start: 10px;
    width: 20px;
  }
  .search input {
    width: 100%;
    padding-inline-start: 38px;
    color: var(--primary-text-color);
  }
  .filter-toggle.set {
    color: var(--copilot-accent-text);
    background-color: var(--ha-color-fill-primary-normal-resting, var(--copilot-tint));
  }
  .filters {
    flex-basis: 100%;
    order: 1;
    padding-inline-end: 4px;
  }
  .folded {
    display: none;
  }
  .notice {
    margin: 12px 12px 0;
  }
  .stage {
    position: relative;
  }
  .stage > :first-child {
    flex: 1 1 auto;
    height: 440px;
    min-height: 0;
  }
  .with-details .stage {
    min-height: 45%;
  }
  .with-details .stage > :first-child {
    height: 320px;
  }
  home-copilot-graph-list {
    margin-top: 12px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  home-copilot-graph-details {
    flex: 0 1 auto;
    height: 340px;
    border-top: 1px solid var(--divider-color);
  }
  .back {
    position: absolute;
    top: 4px;
    inset-inline-start: 4px;
    border-radius: 50%;
    background: var(--card-background-color);
  }
  footer.wrap {
    gap: 0 12px;
    padding-block: 0 4px;
    padding-inline: 16px 8px;
  }
  .summary {
    min-width: 130px;
    padding-block: 4px;
  }
  .zoom {
    display: flex;
  }
  .zoom .icon {
    width: 20px;
  }
  @container (max-width: 599px) {
    footer.wrap {
      gap: 0;
    }
    /* Screen readers still hear what a search found. */
    .summary {
      height: 0;
      min-width: 0;
      padding: 0;
      overflow: hidden;
    }
    @media (pointer: coarse) {
      .zoom > :not(:last-child) {
        display: none;
      }
    }
  }
  @container (max-width: 719px) {
    .with-details footer {
      display: none;
    }
  }
  @container (min-width: 720px) {
    .body {
      flex-direction: row;
      height: 500px;
    }
    .stage > :first-child,
    .with-details .stage > :first-child {
      height: 0;
    }
    home-copilot-graph-details {
      flex: 0 0 340px;
      height: auto;
      margin-block: 12px;
      margin-inline: 0 12px;
      border: 1px solid var(--divider-color);
      border-radius: 12px;
    }
    .summary {
      text-align: end;
    }
  }
  @container (min-width: 900px) {
    .filter-toggle {
      display: none;
    }
    .filters {
      display: flex;
      flex: 2.2;
      flex-wrap: nowrap;
      order: 0;
      padding-inline: 4px 0;
    }
  }
`});var zH,U1,WH=l(()=>{"use strict";q();B();j();Y();i0();Q();q1();n1();V1();F8();r4();J8();AC();d3();dC();s1();$H();l3();IH();zH=1.5,U1=class extends g1{constructor(){super();this.isList=!1;this.showsFilters=!1;this.drawn=[];this.hasFoundPlace=!1;this.graph=new C1(this,{load:()=>this.loadGraph()});this.change=V=>this.explore(()=>this.exploration?.change(V));this.hassListeners.add(()=>{for(let V of[this.picture,this.list,this.details])V&&(V.hass=this.hass)})}get t(){return N1(this.language)}setConfig(V){B8(V,N1(x1())),super.setConfig(V),this.isList=V.view==="list",this.exploration=void 0,this.hasFoundPlace=!1}getCardSize(){return 11}getGridOptions(){return{columns:"full",rows:"auto",min_columns:9,min_rows:6}}renderContent(){return this.graph.render(V=>{let{t:L}=this;if(!V.ofType("entity").length)return e1(y7,L("empty"),L("empty_hint"));let e=this.explorationOf(V),{selected:r}=e;return p`<div class="frame" @keydown=${this.leaveOnEscape} @graph-select=${this.select}>
        ${this.toolbar(e)} ${this.placeNotice(e)}
        <div class="body ${r?"with-details":""}">
          <div class="stage">${this.stage(e)}</div>
          ${r?p`<home-copilot-graph-details
                  role="region"
                  aria-label=${L("details")}
                  .hass=${this.hass}
                  .selected=${r}
                ></home-copilot-graph-details>`:s}
        </div>
      </div>`})}explorationOf(V){let L=_8(this.config,V);return this.exploration??=new K0(V,L,this.config.max_habits??D0),this.exploration.graph!==V&&(this.exploration.graph=V),L.zone&&!this.hasFoundPlace&&(this.hasFoundPlace=!0,this.exploration.change({zone:L.zone})),this.exploration}placeNotice({gonePlace:V,filter:L}){let e=String(this.config.zone??"").trim();return V?J("info",this.common("place_gone",{name:V})):!e||this.hasFoundPlace||L.zone?s:J("warning",this.t("unknown_zone",{name:e.replace(/^(zone|area):/,"")}))}async loadGraph(){let V=await D(this.hass,"graph",this.locale),L=JSON.stringify(V);return this.loaded?.text!==L&&(this.loaded={text:L,graph:new b0(V)}),this.loaded.graph}toolbar({graph:V,filter:L}){let{t:e,isList:r}=this,t=i=>this.change({text:i.target.value}),M=T0.some(i=>L[i]);return p`<div class="toolbar">
      <label class="search grow">
        ${y(Z2)}
        <input
          class="field"
          type="search"
          aria-label=${e("search")}
          placeholder=${e("search")}
          .value=${L.text}
          @input=${t}
        />
      </label>
      <button
        type="button"
        class="icon-button filter-toggle ${M?"set":""}"
        aria-label=${e("filters")}
        title=${e("filters")}
        aria-expanded=${this.showsFilters}
        @click=${()=>this.showsFilters=!this.showsFilters}
      >
        ${y(Z9)}
      </button>
      <div class="filters wrap ${this.showsFilters?"":"folded"}">
        ${b8(this.hass,V,L,this.change,e)}
      </div>
      ${U(r?y7:f9,e(r?"as_graph":"as_list"),()=>this.isList=!r)}
    </div>`}stage(V){let{t:L,hass:e}=this,{graph:r,matches:t,selected:M,middle:i,filter:o}=V,a=this.summary(V),n;return!t.nodes.length&&!i?n=e1(Z2,L("no_match"),void 0,_(L("clear"),()=>this.change(k0))):this.isList?n=p`<home-copilot-graph-list
        .hass=${e}
        .graph=${r}
        .found=${t}
        .selected=${M}
      ></home-copilot-graph-list>`:n=p`<home-copilot-graph-picture
          .hass=${e}
          .shot=${V.shot(L)}
          .selected=${M}
          .summary=${L("picture",{summary:a})}
          @graph-scene=${({detail:A})=>this.drawn=A.lines.map(({link:d})=>d)}
          @graph-tap=${({detail:A})=>this.explore(()=>V.tap(A))}
        ></home-copilot-graph-picture>
        ${i?p`<div class="back">${U(i9,L("back"),()=>this.explore(()=>V.goHome()))}</div>`:s}`,p`${n}
      <footer class="wrap">
        ${k8(o,this.change,L)}
        <span class="summary grow small secondary" role="status"
          >${i&&!this.isList?s:a}</span
        >
        ${this.isList?s:this.zoomButtons()}
      </footer>`}summary({graph:V,matches:L}){let{t:e}=this,r=L.habits.length,t=this.isList?r:this.drawn.filter(({habit:i})=>i).length,M=e(V.habits.length?t<r?"some_habits":"habits":"no_habits",{count:r,shown:t});return`${e("things",{count:L.nodes.length})} · ${M}`}zoomButtons(){let{t:V}=this;return p`<div class="zoom">
      ${U(_9,V("zoom_out"),()=>this.picture?.zoomBy(1/zH))}
      ${U(m5,V("zoom_in"),()=>this.picture?.zoomBy(zH))}
      ${U(S9,V("show_all"),()=>this.picture?.showAll())}
    </div>`}explore(V){V(),this.redraw()}async select(V){if(!V.detail){this.close();return}V.target!==this.details&&(this.opener=V.composedPath()[0]);let L=V.detail;this.explore(()=>this.exploration?.select(L,e=>!this.isList&&this.drawn.includes(e))),await this.updateComplete,this.details?.focus()}close(){this.explore(()=>this.exploration?.goHome()),this.opener?.focus(),this.opener=void 0}leaveOnEscape(V){V.key!=="Escape"||!this.exploration?.selected||(V.stopPropagation(),this.close())}};U1.styles=[g1.styles,T8,NH],u([O()],U1.prototype,"isList",2),u([O()],U1.prototype,"showsFilters",2),u([O()],U1.prototype,"drawn",2),u([L1("home-copilot-graph-picture")],U1.prototype,"picture",2),u([L1("home-copilot-graph-list")],U1.prototype,"list",2),u([L1("home-copilot-graph-details")],U1.prototype,"details",2),U1=u([h5("home-copilot-brain-graph",H=>{let C=N1(H);return{name:C("card_name"),description:C("card_description"),options:R8(C)}})],U1)});var sM={};var GH=l(()=>{"use strict";S8();WH()});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(GH(),sM)));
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

d3-color

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

d3-dispatch

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

d3-drag

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

d3-ease

Copyright 2010-2026 Mike Bostock
Copyright 2001 Robert Penner
All rights reserved.

Redistribution and use in source and binary forms, with or without modification,
are permitted provided that the following conditions are met:

* Redistributions of source code must retain the above copyright notice, this
  list of conditions and the following disclaimer.

* Redistributions in binary form must reproduce the above copyright notice,
  this list of conditions and the following disclaimer in the documentation
  and/or other materials provided with the distribution.

* Neither the name of the author nor the names of contributors may be used to
  endorse or promote products derived from this software without specific prior
  written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT OWNER OR CONTRIBUTORS BE LIABLE FOR
ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL DAMAGES
(INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR SERVICES;
LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER CAUSED AND ON
ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY, OR TORT
(INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE OF THIS
SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.

d3-interpolate

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

d3-selection

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

d3-timer

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

d3-transition

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

d3-zoom

Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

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
