var OH=Object.defineProperty;var yH=Object.getOwnPropertyDescriptor;var s=(H,C,V)=>()=>{if(V)throw V[0];try{return H&&(C=H(H=0)),C}catch(L){throw V=[L],L}};var v=(H,C,V,L)=>{for(var e=L>1?void 0:L?yH(C,V):C,r=H.length-1,t;r>=0;r--)(t=H[r])&&(e=(L?t(C,V,e):t(e))||e);return L&&e&&OH(C,V,e),e};var z4,W4,n7,G4,U4,Q4,q4,i5,K4,o5,j4,X4,b3,A7,k3,Y4,J4,C9,H9,a5,T3,V9,L9,P3,e9,r9,t9,M9,i9,d7,B3,o9,a9,n9,A9,d9,p9,_3,m9,l9,s9,v2,v9,x9,u9,c9,Z9,n5,p7,h9,S9,m7,f9,R3,g9,O9,y9,F3,w9,b9,z=s(()=>{z4="M20.84 22.73L12.1 14C12.06 14 12.03 14 12 14C10.9 14 10 13.11 10 12C10 11.97 10 11.94 10 11.9L8.4 10.29C8.15 10.81 8 11.38 8 12C8 13.11 8.45 14.11 9.17 14.83L7.76 16.24C6.67 15.15 6 13.65 6 12C6 10.83 6.34 9.74 6.93 8.82L5.5 7.37C4.55 8.67 4 10.27 4 12C4 14.22 4.89 16.22 6.34 17.66L4.93 19.07C3.12 17.26 2 14.76 2 12C2 9.72 2.77 7.63 4.06 5.95L1.11 3L2.39 1.73L22.11 21.46L20.84 22.73M15.93 12.73L17.53 14.33C17.83 13.61 18 12.83 18 12C18 10.35 17.33 8.85 16.24 7.76L14.83 9.17C15.55 9.89 16 10.89 16 12C16 12.25 15.97 12.5 15.93 12.73M19.03 15.83L20.5 17.28C21.44 15.75 22 13.94 22 12C22 9.24 20.88 6.74 19.07 4.93L17.66 6.34C19.11 7.78 20 9.79 20 12C20 13.39 19.65 14.7 19.03 15.83Z",W4="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,14C16.42,14 20,15.79 20,18V20H4V18C4,15.79 7.58,14 12,14Z",n7="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",G4="M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z",U4="M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z",Q4="M12 3C17.5 3 22 6.58 22 11C22 11.58 21.92 12.14 21.78 12.68C21.19 12.38 20.55 12.16 19.88 12.06C19.96 11.72 20 11.36 20 11C20 7.69 16.42 5 12 5C7.58 5 4 7.69 4 11C4 14.31 7.58 17 12 17L13.09 16.95L13 18L13.08 18.95L12 19C10.81 19 9.62 18.83 8.47 18.5C6.64 20 4.37 20.89 2 21C4.33 18.67 4.75 17.1 4.75 16.5C3.06 15.17 2.05 13.15 2 11C2 6.58 6.5 3 12 3M18 14H20V17H23V19H20V22H18V19H15V17H18V14Z",q4="M12 3C6.5 3 2 6.6 2 11C2 13.2 3.1 15.2 4.8 16.5C4.8 17.1 4.4 18.7 2 21C4.4 20.9 6.6 20 8.5 18.5C9.6 18.8 10.8 19 12 19C17.5 19 22 15.4 22 11S17.5 3 12 3M12 17C7.6 17 4 14.3 4 11S7.6 5 12 5 20 7.7 20 11 16.4 17 12 17M12.2 6.5C11.3 6.5 10.6 6.7 10.1 7C9.5 7.4 9.2 8 9.3 8.7H11.3C11.3 8.4 11.4 8.2 11.6 8.1C11.8 8 12 7.9 12.3 7.9C12.6 7.9 12.9 8 13.1 8.2C13.3 8.4 13.4 8.6 13.4 8.9C13.4 9.2 13.3 9.4 13.2 9.6C13 9.8 12.8 10 12.6 10.1C12.1 10.4 11.7 10.7 11.5 10.9C11.1 11.2 11 11.5 11 12H13C13 11.7 13.1 11.5 13.1 11.3C13.2 11.1 13.4 11 13.6 10.8C14.1 10.6 14.4 10.3 14.7 9.9C15 9.5 15.1 9.1 15.1 8.7C15.1 8 14.8 7.4 14.3 7C13.9 6.7 13.1 6.5 12.2 6.5M11 13V15H13V13H11Z",i5="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",K4="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z",o5="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",j4="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",X4="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",b3="M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z",A7="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z",k3="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",Y4="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",J4="M9,22A1,1 0 0,1 8,21V18H4A2,2 0 0,1 2,16V4C2,2.89 2.9,2 4,2H20A2,2 0 0,1 22,4V16A2,2 0 0,1 20,18H13.9L10.2,21.71C10,21.9 9.75,22 9.5,22V22H9M10,16V19.08L13.08,16H20V4H4V16H10M6,7H18V9H6V7M6,11H15V13H6V11Z",C9="M19,1L17.74,3.75L15,5L17.74,6.26L19,9L20.25,6.26L23,5L20.25,3.75M9,4L6.5,9.5L1,12L6.5,14.5L9,20L11.5,14.5L17,12L11.5,9.5M19,15L17.74,17.74L15,19L17.74,20.25L19,23L20.25,20.25L23,19L20.25,17.74",H9="M2.39 1.73L1.11 3L4.21 6.1C4.08 6.39 4 6.69 4 7V17C4 19.21 7.59 21 12 21C14.3 21 16.38 20.5 17.84 19.73L20.84 22.73L22.11 21.46L2.39 1.73M6 9.64C6.76 10.07 7.7 10.42 8.76 10.65L12.11 14C12.07 14 12.04 14 12 14C9.58 14 7.3 13.4 6 12.45V9.64M12 19C8.13 19 6 17.5 6 17V14.77C7.61 15.55 9.72 16 12 16C12.68 16 13.34 15.95 14 15.87L16.34 18.23C15.33 18.65 13.87 19 12 19M8.64 5.44L7.06 3.86C8.42 3.33 10.13 3 12 3C16.42 3 20 4.79 20 7V16.8L18 14.8V14.77L18 14.78L16.45 13.25C17.05 13.03 17.58 12.76 18 12.45V9.64C16.97 10.22 15.61 10.65 14.06 10.86L12.19 9C15.94 8.94 18 7.5 18 7C18 6.5 15.87 5 12 5C10.66 5 9.54 5.18 8.64 5.44Z",a5="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",T3="M3 6H21V4H3C1.9 4 1 4.9 1 6V18C1 19.1 1.9 20 3 20H7V18H3V6M13 12H9V13.78C8.39 14.33 8 15.11 8 16C8 16.89 8.39 17.67 9 18.22V20H13V18.22C13.61 17.67 14 16.88 14 16S13.61 14.33 13 13.78V12M11 17.5C10.17 17.5 9.5 16.83 9.5 16S10.17 14.5 11 14.5 12.5 15.17 12.5 16 11.83 17.5 11 17.5M22 8H16C15.5 8 15 8.5 15 9V19C15 19.5 15.5 20 16 20H22C22.5 20 23 19.5 23 19V9C23 8.5 22.5 8 22 8M21 18H17V10H21V18Z",V9="M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z",L9="M12,17.5C14.33,17.5 16.3,16.04 17.11,14H6.89C7.69,16.04 9.67,17.5 12,17.5M8.5,11A1.5,1.5 0 0,0 10,9.5A1.5,1.5 0 0,0 8.5,8A1.5,1.5 0 0,0 7,9.5A1.5,1.5 0 0,0 8.5,11M15.5,11A1.5,1.5 0 0,0 17,9.5A1.5,1.5 0 0,0 15.5,8A1.5,1.5 0 0,0 14,9.5A1.5,1.5 0 0,0 15.5,11M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z",P3="M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z",e9="M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M9.5 11.5C9.5 12.3 8.8 13 8 13H7V15H5.5V9H8C8.8 9 9.5 9.7 9.5 10.5V11.5M14.5 13.5C14.5 14.3 13.8 15 13 15H10.5V9H13C13.8 9 14.5 9.7 14.5 10.5V13.5M18.5 10.5H17V11.5H18.5V13H17V15H15.5V9H18.5V10.5M12 10.5H13V13.5H12V10.5M7 10.5H8V11.5H7V10.5Z",r9="M14,2L20,8V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2H14M18,20V9H13V4H6V20H18M12,12L16,16H13.5V19H10.5V16H8L12,12Z",t9="M6,13H18V11H6M3,6V8H21V6M10,18H14V16H10V18Z",M9="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z",i9="M7,5H21V7H7V5M7,13V11H21V13H7M4,4.5A1.5,1.5 0 0,1 5.5,6A1.5,1.5 0 0,1 4,7.5A1.5,1.5 0 0,1 2.5,6A1.5,1.5 0 0,1 4,4.5M4,10.5A1.5,1.5 0 0,1 5.5,12A1.5,1.5 0 0,1 4,13.5A1.5,1.5 0 0,1 2.5,12A1.5,1.5 0 0,1 4,10.5M7,19V17H21V19H7M4,16.5A1.5,1.5 0 0,1 5.5,18A1.5,1.5 0 0,1 4,19.5A1.5,1.5 0 0,1 2.5,18A1.5,1.5 0 0,1 4,16.5Z",d7="M19.5 17C19.36 17 19.24 17 19.11 17.04L17.5 13.8C17.95 13.35 18.25 12.71 18.25 12C18.25 10.62 17.13 9.5 15.75 9.5C15.61 9.5 15.5 9.5 15.35 9.54L13.74 6.3C14.21 5.84 14.5 5.21 14.5 4.5C14.5 3.12 13.38 2 12 2S9.5 3.12 9.5 4.5C9.5 5.2 9.79 5.84 10.26 6.29L8.65 9.54C8.5 9.5 8.39 9.5 8.25 9.5C6.87 9.5 5.75 10.62 5.75 12C5.75 12.71 6.04 13.34 6.5 13.79L4.89 17.04C4.76 17 4.64 17 4.5 17C3.12 17 2 18.12 2 19.5C2 20.88 3.12 22 4.5 22S7 20.88 7 19.5C7 18.8 6.71 18.16 6.24 17.71L7.86 14.46C8 14.5 8.12 14.5 8.25 14.5C8.38 14.5 8.5 14.5 8.63 14.46L10.26 17.71C9.79 18.16 9.5 18.8 9.5 19.5C9.5 20.88 10.62 22 12 22S14.5 20.88 14.5 19.5C14.5 18.12 13.38 17 12 17C11.87 17 11.74 17 11.61 17.04L10 13.8C10.45 13.35 10.75 12.71 10.75 12C10.75 11.3 10.46 10.67 10 10.21L11.61 6.96C11.74 7 11.87 7 12 7C12.13 7 12.26 7 12.39 6.96L14 10.21C13.54 10.66 13.25 11.3 13.25 12C13.25 13.38 14.37 14.5 15.75 14.5C15.88 14.5 16 14.5 16.13 14.46L17.76 17.71C17.29 18.16 17 18.8 17 19.5C17 20.88 18.12 22 19.5 22S22 20.88 22 19.5C22 18.12 20.88 17 19.5 17M4.5 20.5C3.95 20.5 3.5 20.05 3.5 19.5S3.95 18.5 4.5 18.5 5.5 18.95 5.5 19.5 5.05 20.5 4.5 20.5M13 19.5C13 20.05 12.55 20.5 12 20.5S11 20.05 11 19.5 11.45 18.5 12 18.5 13 18.95 13 19.5M7.25 12C7.25 11.45 7.7 11 8.25 11S9.25 11.45 9.25 12 8.8 13 8.25 13 7.25 12.55 7.25 12M11 4.5C11 3.95 11.45 3.5 12 3.5S13 3.95 13 4.5 12.55 5.5 12 5.5 11 5.05 11 4.5M14.75 12C14.75 11.45 15.2 11 15.75 11S16.75 11.45 16.75 12 16.3 13 15.75 13 14.75 12.55 14.75 12M19.5 20.5C18.95 20.5 18.5 20.05 18.5 19.5S18.95 18.5 19.5 18.5 20.5 18.95 20.5 19.5 20.05 20.5 19.5 20.5Z",B3="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",o9="M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22",a9="M19 3H5A2 2 0 0 0 3 5V19A2 2 0 0 0 5 21H19A2 2 0 0 0 21 19V5A2 2 0 0 0 19 3M5 19V17H8.13A4.13 4.13 0 0 0 9.4 19M19 19H14.6A4.13 4.13 0 0 0 15.87 17H19M19 15H14V16A2 2 0 0 1 10 16V15H5V5H19Z",n9="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z",A9="M13.5,4A1.5,1.5 0 0,0 12,5.5A1.5,1.5 0 0,0 13.5,7A1.5,1.5 0 0,0 15,5.5A1.5,1.5 0 0,0 13.5,4M13.14,8.77C11.95,8.87 8.7,11.46 8.7,11.46C8.5,11.61 8.56,11.6 8.72,11.88C8.88,12.15 8.86,12.17 9.05,12.04C9.25,11.91 9.58,11.7 10.13,11.36C12.25,10 10.47,13.14 9.56,18.43C9.2,21.05 11.56,19.7 12.17,19.3C12.77,18.91 14.38,17.8 14.54,17.69C14.76,17.54 14.6,17.42 14.43,17.17C14.31,17 14.19,17.12 14.19,17.12C13.54,17.55 12.35,18.45 12.19,17.88C12,17.31 13.22,13.4 13.89,10.71C14,10.07 14.3,8.67 13.14,8.77Z",d9="M16,17H5V7H16L19.55,12M17.63,5.84C17.27,5.33 16.67,5 16,5H5A2,2 0 0,0 3,7V17A2,2 0 0,0 5,19H16C16.67,19 17.27,18.66 17.63,18.15L22,12L17.63,5.84Z",p9="M4,1C2.89,1 2,1.89 2,3V7C2,8.11 2.89,9 4,9H1V11H13V9H10C11.11,9 12,8.11 12,7V3C12,1.89 11.11,1 10,1H4M4,3H10V7H4V3M14,13C12.89,13 12,13.89 12,15V19C12,20.11 12.89,21 14,21H11V23H23V21H20C21.11,21 22,20.11 22,19V15C22,13.89 21.11,13 20,13H14M3.88,13.46L2.46,14.88L4.59,17L2.46,19.12L3.88,20.54L6,18.41L8.12,20.54L9.54,19.12L7.41,17L9.54,14.88L8.12,13.46L6,15.59L3.88,13.46M14,15H20V19H14V15Z",_3="M12,18.54L19.37,12.8L21,14.07L12,21.07L3,14.07L4.62,12.81L12,18.54M12,16L3,9L12,2L21,9L12,16M12,4.53L6.26,9L12,13.47L17.74,9L12,4.53Z",m9="M20,11H23V13H20V11M1,11H4V13H1V11M13,1V4H11V1H13M4.92,3.5L7.05,5.64L5.63,7.05L3.5,4.93L4.92,3.5M16.95,5.63L19.07,3.5L20.5,4.93L18.37,7.05L16.95,5.63M12,6A6,6 0 0,1 18,12C18,14.22 16.79,16.16 15,17.2V19A1,1 0 0,1 14,20H10A1,1 0 0,1 9,19V17.2C7.21,16.16 6,14.22 6,12A6,6 0 0,1 12,6M14,21V22A1,1 0 0,1 13,23H11A1,1 0 0,1 10,22V21H14M11,18H13V15.87C14.73,15.43 16,13.86 16,12A4,4 0 0,0 12,8A4,4 0 0,0 8,12C8,13.86 9.27,15.43 11,15.87V18Z",l9="M2,5.27L3.28,4L20,20.72L18.73,22L13.9,17.17L11.29,19.78C9.34,21.73 6.17,21.73 4.22,19.78C2.27,17.83 2.27,14.66 4.22,12.71L5.71,11.22C5.7,12.04 5.83,12.86 6.11,13.65L5.64,14.12C4.46,15.29 4.46,17.19 5.64,18.36C6.81,19.54 8.71,19.54 9.88,18.36L12.5,15.76L10.88,14.15C10.87,14.39 10.77,14.64 10.59,14.83C10.2,15.22 9.56,15.22 9.17,14.83C8.12,13.77 7.63,12.37 7.72,11L2,5.27M12.71,4.22C14.66,2.27 17.83,2.27 19.78,4.22C21.73,6.17 21.73,9.34 19.78,11.29L18.29,12.78C18.3,11.96 18.17,11.14 17.89,10.36L18.36,9.88C19.54,8.71 19.54,6.81 18.36,5.64C17.19,4.46 15.29,4.46 14.12,5.64L10.79,8.97L9.38,7.55L12.71,4.22M13.41,9.17C13.8,8.78 14.44,8.78 14.83,9.17C16.2,10.54 16.61,12.5 16.06,14.23L14.28,12.46C14.23,11.78 13.94,11.11 13.41,10.59C13,10.2 13,9.56 13.41,9.17Z",s9="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",v2="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z",v9="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",x9="M7,10L12,15L17,10H7Z",u9="M19,13H5V11H19V13Z",c9="M14,3V5H17.59L7.76,14.83L9.17,16.24L19,6.41V10H21V3M19,19H5V5H12V3H5C3.89,3 3,3.9 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V12H19V19Z",Z9="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",n5="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",p7="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z",h9="M12,2A2,2 0 0,1 14,4C14,4.74 13.6,5.39 13,5.73V7H14A7,7 0 0,1 21,14H22A1,1 0 0,1 23,15V18A1,1 0 0,1 22,19H21V20A2,2 0 0,1 19,22H5A2,2 0 0,1 3,20V19H2A1,1 0 0,1 1,18V15A1,1 0 0,1 2,14H3A7,7 0 0,1 10,7H11V5.73C10.4,5.39 10,4.74 10,4A2,2 0 0,1 12,2M7.5,13A2.5,2.5 0 0,0 5,15.5A2.5,2.5 0 0,0 7.5,18A2.5,2.5 0 0,0 10,15.5A2.5,2.5 0 0,0 7.5,13M16.5,13A2.5,2.5 0 0,0 14,15.5A2.5,2.5 0 0,0 16.5,18A2.5,2.5 0 0,0 19,15.5A2.5,2.5 0 0,0 16.5,13Z",S9="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z",m7="M5 3A2 2 0 0 0 3 5H5M7 3V5H9V3M11 3V5H13V3M15 3V5H17V3M19 3V5H21A2 2 0 0 0 19 3M3 7V9H5V7M7 7V11H11V7M13 7V11H17V7M19 7V9H21V7M3 11V13H5V11M19 11V13H21V11M7 13V17H11V13M13 13V17H17V13M3 15V17H5V15M19 15V17H21V15M3 19A2 2 0 0 0 5 21V19M7 19V21H9V19M11 19V21H13V19M15 19V21H17V19M19 19V21A2 2 0 0 0 21 19Z",f9="M2,21L23,12L2,3V10L17,12L2,14V21Z",R3="M11,13.5V21.5H3V13.5H11M9,15.5H5V19.5H9V15.5M12,2L17.5,11H6.5L12,2M12,5.86L10.08,9H13.92L12,5.86M17.5,13C20,13 22,15 22,17.5C22,20 20,22 17.5,22C15,22 13,20 13,17.5C13,15 15,13 17.5,13M17.5,15A2.5,2.5 0 0,0 15,17.5A2.5,2.5 0 0,0 17.5,20A2.5,2.5 0 0,0 20,17.5A2.5,2.5 0 0,0 17.5,15Z",g9="M23,12H17V10L20.39,6H17V4H23V6L19.62,10H23V12M15,16H9V14L12.39,10H9V8H15V10L11.62,14H15V16M7,20H1V18L4.39,14H1V12H7V14L3.62,18H7V20Z",O9="M18,18H6V6H18V18Z",y9="M21,9L17,5V8H10V10H17V13M7,11L3,15L7,19V16H14V14H7V11Z",F3="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z",w9="M8 13C6.14 13 4.59 14.28 4.14 16H2V18H4.14C4.59 19.72 6.14 21 8 21S11.41 19.72 11.86 18H22V16H11.86C11.41 14.28 9.86 13 8 13M8 19C6.9 19 6 18.1 6 17C6 15.9 6.9 15 8 15S10 15.9 10 17C10 18.1 9.1 19 8 19M19.86 6C19.41 4.28 17.86 3 16 3S12.59 4.28 12.14 6H2V8H12.14C12.59 9.72 14.14 11 16 11S19.41 9.72 19.86 8H22V6H19.86M16 9C14.9 9 14 8.1 14 7C14 5.9 14.9 5 16 5S18 5.9 18 7C18 8.1 17.1 9 16 9Z",b9="M13.5,7A6.5,6.5 0 0,1 20,13.5A6.5,6.5 0 0,1 13.5,20H10V18H13.5C16,18 18,16 18,13.5C18,11 16,9 13.5,9H7.83L10.91,12.09L9.5,13.5L4,8L9.5,2.5L10.92,3.91L7.83,7H13.5M6,18H8V20H6V18Z"});var E3,D3,l7,k9,Q5,T9,g,P9,s7,v7=s(()=>{E3=globalThis,D3=E3.ShadowRoot&&(E3.ShadyCSS===void 0||E3.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,l7=Symbol(),k9=new WeakMap,Q5=class{constructor(C,V,L){if(this._$cssResult$=!0,L!==l7)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=C,this.t=V}get styleSheet(){let C=this.o,V=this.t;if(D3&&C===void 0){let L=V!==void 0&&V.length===1;L&&(C=k9.get(V)),C===void 0&&((this.o=C=new CSSStyleSheet).replaceSync(this.cssText),L&&k9.set(V,C))}return C}toString(){return this.cssText}},T9=H=>new Q5(typeof H=="string"?H:H+"",void 0,l7),g=(H,...C)=>{let V=H.length===1?H[0]:C.reduce((L,e,r)=>L+(t=>{if(t._$cssResult$===!0)return t.cssText;if(typeof t=="number")return t;throw Error("Value passed to 'css' function must be a 'css' function result: "+t+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+H[r+1],H[0]);return new Q5(V,H,l7)},P9=(H,C)=>{if(D3)H.adoptedStyleSheets=C.map(V=>V instanceof CSSStyleSheet?V:V.styleSheet);else for(let V of C){let L=document.createElement("style"),e=E3.litNonce;e!==void 0&&L.setAttribute("nonce",e),L.textContent=V.cssText,H.appendChild(L)}},s7=D3?H=>H:H=>H instanceof CSSStyleSheet?(C=>{let V="";for(let L of C.cssRules)V+=L.cssText;return T9(V)})(H):H});var wH,bH,kH,TH,PH,BH,$3,B9,_H,RH,q5,K5,N3,_9,Y1,j5=s(()=>{v7();v7();({is:wH,defineProperty:bH,getOwnPropertyDescriptor:kH,getOwnPropertyNames:TH,getOwnPropertySymbols:PH,getPrototypeOf:BH}=Object),$3=globalThis,B9=$3.trustedTypes,_H=B9?B9.emptyScript:"",RH=$3.reactiveElementPolyfillSupport,q5=(H,C)=>H,K5={toAttribute(H,C){switch(C){case Boolean:H=H?_H:null;break;case Object:case Array:H=H==null?H:JSON.stringify(H)}return H},fromAttribute(H,C){let V=H;switch(C){case Boolean:V=H!==null;break;case Number:V=H===null?null:Number(H);break;case Object:case Array:try{V=JSON.parse(H)}catch{V=null}}return V}},N3=(H,C)=>!wH(H,C),_9={attribute:!0,type:String,converter:K5,reflect:!1,useDefault:!1,hasChanged:N3};Symbol.metadata??=Symbol("metadata"),$3.litPropertyMetadata??=new WeakMap;Y1=class extends HTMLElement{static addInitializer(C){this._$Ei(),(this.l??=[]).push(C)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(C,V=_9){if(V.state&&(V.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(C)&&((V=Object.create(V)).wrapped=!0),this.elementProperties.set(C,V),!V.noAccessor){let L=Symbol(),e=this.getPropertyDescriptor(C,L,V);e!==void 0&&bH(this.prototype,C,e)}}static getPropertyDescriptor(C,V,L){let{get:e,set:r}=kH(this.prototype,C)??{get(){return this[V]},set(t){this[V]=t}};return{get:e,set(t){let M=e?.call(this);r?.call(this,t),this.requestUpdate(C,M,L)},configurable:!0,enumerable:!0}}static getPropertyOptions(C){return this.elementProperties.get(C)??_9}static _$Ei(){if(this.hasOwnProperty(q5("elementProperties")))return;let C=BH(this);C.finalize(),C.l!==void 0&&(this.l=[...C.l]),this.elementProperties=new Map(C.elementProperties)}static finalize(){if(this.hasOwnProperty(q5("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(q5("properties"))){let V=this.properties,L=[...TH(V),...PH(V)];for(let e of L)this.createProperty(e,V[e])}let C=this[Symbol.metadata];if(C!==null){let V=litPropertyMetadata.get(C);if(V!==void 0)for(let[L,e]of V)this.elementProperties.set(L,e)}this._$Eh=new Map;for(let[V,L]of this.elementProperties){let e=this._$Eu(V,L);e!==void 0&&this._$Eh.set(e,V)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(C){let V=[];if(Array.isArray(C)){let L=new Set(C.flat(1/0).reverse());for(let e of L)V.unshift(s7(e))}else C!==void 0&&V.push(s7(C));return V}static _$Eu(C,V){let L=V.attribute;return L===!1?void 0:typeof L=="string"?L:typeof C=="string"?C.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(C=>this.enableUpdating=C),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(C=>C(this))}addController(C){(this._$EO??=new Set).add(C),this.renderRoot!==void 0&&this.isConnected&&C.hostConnected?.()}removeController(C){this._$EO?.delete(C)}_$E_(){let C=new Map,V=this.constructor.elementProperties;for(let L of V.keys())this.hasOwnProperty(L)&&(C.set(L,this[L]),delete this[L]);C.size>0&&(this._$Ep=C)}createRenderRoot(){let C=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return P9(C,this.constructor.elementStyles),C}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(C=>C.hostConnected?.())}enableUpdating(C){}disconnectedCallback(){this._$EO?.forEach(C=>C.hostDisconnected?.())}attributeChangedCallback(C,V,L){this._$AK(C,L)}_$ET(C,V){let L=this.constructor.elementProperties.get(C),e=this.constructor._$Eu(C,L);if(e!==void 0&&L.reflect===!0){let r=(L.converter?.toAttribute!==void 0?L.converter:K5).toAttribute(V,L.type);this._$Em=C,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(C,V){let L=this.constructor,e=L._$Eh.get(C);if(e!==void 0&&this._$Em!==e){let r=L.getPropertyOptions(e),t=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:K5;this._$Em=e;let M=t.fromAttribute(V,r.type);this[e]=M??this._$Ej?.get(e)??M,this._$Em=null}}requestUpdate(C,V,L,e=!1,r){if(C!==void 0){let t=this.constructor;if(e===!1&&(r=this[C]),L??=t.getPropertyOptions(C),!((L.hasChanged??N3)(r,V)||L.useDefault&&L.reflect&&r===this._$Ej?.get(C)&&!this.hasAttribute(t._$Eu(C,L))))return;this.C(C,V,L)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(C,V,{useDefault:L,reflect:e,wrapped:r},t){L&&!(this._$Ej??=new Map).has(C)&&(this._$Ej.set(C,t??V??this[C]),r!==!0||t!==void 0)||(this._$AL.has(C)||(this.hasUpdated||L||(V=void 0),this._$AL.set(C,V)),e===!0&&this._$Em!==C&&(this._$Eq??=new Set).add(C))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(V){Promise.reject(V)}let C=this.scheduleUpdate();return C!=null&&await C,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let L=this.constructor.elementProperties;if(L.size>0)for(let[e,r]of L){let{wrapped:t}=r,M=this[e];t!==!0||this._$AL.has(e)||M===void 0||this.C(e,void 0,r,M)}}let C=!1,V=this._$AL;try{C=this.shouldUpdate(V),C?(this.willUpdate(V),this._$EO?.forEach(L=>L.hostUpdate?.()),this.update(V)):this._$EM()}catch(L){throw C=!1,this._$EM(),L}C&&this._$AE(V)}willUpdate(C){}_$AE(C){this._$EO?.forEach(V=>V.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(C)),this.updated(C)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(C){return!0}update(C){this._$Eq&&=this._$Eq.forEach(V=>this._$ET(V,this[V])),this._$EM()}updated(C){}firstUpdated(C){}};Y1.elementStyles=[],Y1.shadowRootOptions={mode:"open"},Y1[q5("elementProperties")]=new Map,Y1[q5("finalized")]=new Map,RH?.({ReactiveElement:Y1}),($3.reactiveElementVersions??=[]).push("2.1.2")});function G9(H,C){if(!h7(H)||!H.hasOwnProperty("raw"))throw Error("invalid template strings array");return F9!==void 0?F9.createHTML(C):C}function F2(H,C,V=H,L){if(C===C2)return C;let e=L!==void 0?V._$Co?.[L]:V._$Cl,r=J5(C)?void 0:C._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(H),e._$AT(H,V,L)),L!==void 0?(V._$Co??=[])[L]=e:V._$Cl=e),e!==void 0&&(C=F2(H,e._$AS(H,C.values),e,L)),C}var u7,R9,I3,F9,c7,J1,Z7,FH,R2,Y5,J5,h7,z9,x7,X5,E9,D9,B2,$9,N9,W9,S7,A,H3,Nt,C2,m,I9,_2,U9,C3,z3,A5,E2,W3,G3,U3,Q3,Q9,EH,q3,x2=s(()=>{u7=globalThis,R9=H=>H,I3=u7.trustedTypes,F9=I3?I3.createPolicy("lit-html",{createHTML:H=>H}):void 0,c7="$lit$",J1=`lit$${Math.random().toFixed(9).slice(2)}$`,Z7="?"+J1,FH=`<${Z7}>`,R2=document,Y5=()=>R2.createComment(""),J5=H=>H===null||typeof H!="object"&&typeof H!="function",h7=Array.isArray,z9=H=>h7(H)||typeof H?.[Symbol.iterator]=="function",x7=`[ 	
\f\r]`,X5=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,E9=/-->/g,D9=/>/g,B2=RegExp(`>|${x7}(?:([^\\s"'>=/]+)(${x7}*=${x7}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),$9=/'/g,N9=/"/g,W9=/^(?:script|style|textarea|title)$/i,S7=H=>(C,...V)=>({_$litType$:H,strings:C,values:V}),A=S7(1),H3=S7(2),Nt=S7(3),C2=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),I9=new WeakMap,_2=R2.createTreeWalker(R2,129);U9=(H,C)=>{let V=H.length-1,L=[],e,r=C===2?"<svg>":C===3?"<math>":"",t=X5;for(let M=0;M<V;M++){let i=H[M],o,a,n=-1,p=0;for(;p<i.length&&(t.lastIndex=p,a=t.exec(i),a!==null);)p=t.lastIndex,t===X5?a[1]==="!--"?t=E9:a[1]!==void 0?t=D9:a[2]!==void 0?(W9.test(a[2])&&(e=RegExp("</"+a[2],"g")),t=B2):a[3]!==void 0&&(t=B2):t===B2?a[0]===">"?(t=e??X5,n=-1):a[1]===void 0?n=-2:(n=t.lastIndex-a[2].length,o=a[1],t=a[3]===void 0?B2:a[3]==='"'?N9:$9):t===N9||t===$9?t=B2:t===E9||t===D9?t=X5:(t=B2,e=void 0);let d=t===B2&&H[M+1].startsWith("/>")?" ":"";r+=t===X5?i+FH:n>=0?(L.push(o),i.slice(0,n)+c7+i.slice(n)+J1+d):i+J1+(n===-2?M:d)}return[G9(H,r+(H[V]||"<?>")+(C===2?"</svg>":C===3?"</math>":"")),L]},C3=class H{constructor({strings:C,_$litType$:V},L){let e;this.parts=[];let r=0,t=0,M=C.length-1,i=this.parts,[o,a]=U9(C,V);if(this.el=H.createElement(o,L),_2.currentNode=this.el.content,V===2||V===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(e=_2.nextNode())!==null&&i.length<M;){if(e.nodeType===1){if(e.hasAttributes())for(let n of e.getAttributeNames())if(n.endsWith(c7)){let p=a[t++],d=e.getAttribute(n).split(J1),x=/([.?@])?(.*)/.exec(p);i.push({type:1,index:r,name:x[2],strings:d,ctor:x[1]==="."?W3:x[1]==="?"?G3:x[1]==="@"?U3:E2}),e.removeAttribute(n)}else n.startsWith(J1)&&(i.push({type:6,index:r}),e.removeAttribute(n));if(W9.test(e.tagName)){let n=e.textContent.split(J1),p=n.length-1;if(p>0){e.textContent=I3?I3.emptyScript:"";for(let d=0;d<p;d++)e.append(n[d],Y5()),_2.nextNode(),i.push({type:2,index:++r});e.append(n[p],Y5())}}}else if(e.nodeType===8)if(e.data===Z7)i.push({type:2,index:r});else{let n=-1;for(;(n=e.data.indexOf(J1,n+1))!==-1;)i.push({type:7,index:r}),n+=J1.length-1}r++}}static createElement(C,V){let L=R2.createElement("template");return L.innerHTML=C,L}};z3=class{constructor(C,V){this._$AV=[],this._$AN=void 0,this._$AD=C,this._$AM=V}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(C){let{el:{content:V},parts:L}=this._$AD,e=(C?.creationScope??R2).importNode(V,!0);_2.currentNode=e;let r=_2.nextNode(),t=0,M=0,i=L[0];for(;i!==void 0;){if(t===i.index){let o;i.type===2?o=new A5(r,r.nextSibling,this,C):i.type===1?o=new i.ctor(r,i.name,i.strings,this,C):i.type===6&&(o=new Q3(r,this,C)),this._$AV.push(o),i=L[++M]}t!==i?.index&&(r=_2.nextNode(),t++)}return _2.currentNode=R2,e}p(C){let V=0;for(let L of this._$AV)L!==void 0&&(L.strings!==void 0?(L._$AI(C,L,V),V+=L.strings.length-2):L._$AI(C[V])),V++}},A5=class H{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(C,V,L,e){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=C,this._$AB=V,this._$AM=L,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let C=this._$AA.parentNode,V=this._$AM;return V!==void 0&&C?.nodeType===11&&(C=V.parentNode),C}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(C,V=this){C=F2(this,C,V),J5(C)?C===m||C==null||C===""?(this._$AH!==m&&this._$AR(),this._$AH=m):C!==this._$AH&&C!==C2&&this._(C):C._$litType$!==void 0?this.$(C):C.nodeType!==void 0?this.T(C):z9(C)?this.k(C):this._(C)}O(C){return this._$AA.parentNode.insertBefore(C,this._$AB)}T(C){this._$AH!==C&&(this._$AR(),this._$AH=this.O(C))}_(C){this._$AH!==m&&J5(this._$AH)?this._$AA.nextSibling.data=C:this.T(R2.createTextNode(C)),this._$AH=C}$(C){let{values:V,_$litType$:L}=C,e=typeof L=="number"?this._$AC(C):(L.el===void 0&&(L.el=C3.createElement(G9(L.h,L.h[0]),this.options)),L);if(this._$AH?._$AD===e)this._$AH.p(V);else{let r=new z3(e,this),t=r.u(this.options);r.p(V),this.T(t),this._$AH=r}}_$AC(C){let V=I9.get(C.strings);return V===void 0&&I9.set(C.strings,V=new C3(C)),V}k(C){h7(this._$AH)||(this._$AH=[],this._$AR());let V=this._$AH,L,e=0;for(let r of C)e===V.length?V.push(L=new H(this.O(Y5()),this.O(Y5()),this,this.options)):L=V[e],L._$AI(r),e++;e<V.length&&(this._$AR(L&&L._$AB.nextSibling,e),V.length=e)}_$AR(C=this._$AA.nextSibling,V){for(this._$AP?.(!1,!0,V);C!==this._$AB;){let L=R9(C).nextSibling;R9(C).remove(),C=L}}setConnected(C){this._$AM===void 0&&(this._$Cv=C,this._$AP?.(C))}},E2=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(C,V,L,e,r){this.type=1,this._$AH=m,this._$AN=void 0,this.element=C,this.name=V,this._$AM=e,this.options=r,L.length>2||L[0]!==""||L[1]!==""?(this._$AH=Array(L.length-1).fill(new String),this.strings=L):this._$AH=m}_$AI(C,V=this,L,e){let r=this.strings,t=!1;if(r===void 0)C=F2(this,C,V,0),t=!J5(C)||C!==this._$AH&&C!==C2,t&&(this._$AH=C);else{let M=C,i,o;for(C=r[0],i=0;i<r.length-1;i++)o=F2(this,M[L+i],V,i),o===C2&&(o=this._$AH[i]),t||=!J5(o)||o!==this._$AH[i],o===m?C=m:C!==m&&(C+=(o??"")+r[i+1]),this._$AH[i]=o}t&&!e&&this.j(C)}j(C){C===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,C??"")}},W3=class extends E2{constructor(){super(...arguments),this.type=3}j(C){this.element[this.name]=C===m?void 0:C}},G3=class extends E2{constructor(){super(...arguments),this.type=4}j(C){this.element.toggleAttribute(this.name,!!C&&C!==m)}},U3=class extends E2{constructor(C,V,L,e,r){super(C,V,L,e,r),this.type=5}_$AI(C,V=this){if((C=F2(this,C,V,0)??m)===C2)return;let L=this._$AH,e=C===m&&L!==m||C.capture!==L.capture||C.once!==L.once||C.passive!==L.passive,r=C!==m&&(L===m||e);e&&this.element.removeEventListener(this.name,this,L),r&&this.element.addEventListener(this.name,this,C),this._$AH=C}handleEvent(C){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,C):this._$AH.handleEvent(C)}},Q3=class{constructor(C,V,L){this.element=C,this.type=6,this._$AN=void 0,this._$AM=V,this.options=L}get _$AU(){return this._$AM._$AU}_$AI(C){F2(this,C)}},Q9={M:c7,P:J1,A:Z7,C:1,L:U9,R:z3,D:z9,V:F2,I:A5,H:E2,N:G3,U:U3,B:W3,F:Q3},EH=u7.litHtmlPolyfillSupport;EH?.(C3,A5),(u7.litHtmlVersions??=[]).push("3.3.3");q3=(H,C,V)=>{let L=V?.renderBefore??C,e=L._$litPart$;if(e===void 0){let r=V?.renderBefore??null;L._$litPart$=e=new A5(C.insertBefore(Y5(),r),r,void 0,V??{})}return e._$AI(H),e}});var f7,u2,DH,q9=s(()=>{j5();j5();x2();x2();f7=globalThis,u2=class extends Y1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let C=super.createRenderRoot();return this.renderOptions.renderBefore??=C.firstChild,C}update(C){let V=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(C),this._$Do=q3(V,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return C2}};u2._$litElement$=!0,u2.finalized=!0,f7.litElementHydrateSupport?.({LitElement:u2});DH=f7.litElementPolyfillSupport;DH?.({LitElement:u2});(f7.litElementVersions??=[]).push("4.2.2")});var K9=s(()=>{});var _=s(()=>{j5();x2();q9();K9()});var j9=s(()=>{});function k(H){return(C,V)=>typeof V=="object"?NH(H,C,V):((L,e,r)=>{let t=e.hasOwnProperty(r);return e.constructor.createProperty(r,L),t?Object.getOwnPropertyDescriptor(e,r):void 0})(H,C,V)}var $H,NH,g7=s(()=>{j5();$H={attribute:!0,type:String,converter:K5,reflect:!1,hasChanged:N3},NH=(H=$H,C,V)=>{let{kind:L,metadata:e}=V,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),L==="setter"&&((H=Object.create(H)).wrapped=!0),r.set(V.name,H),L==="accessor"){let{name:t}=V;return{set(M){let i=C.get.call(this);C.set.call(this,M),this.requestUpdate(t,i,H,!0,M)},init(M){return M!==void 0&&this.C(t,void 0,H,M),M}}}if(L==="setter"){let{name:t}=V;return function(M){let i=this[t];C.call(this,M),this.requestUpdate(t,i,H,!0,M)}}throw Error("Unsupported decorator location: "+L)}});function y(H){return k({...H,state:!0,attribute:!1})}var X9=s(()=>{g7();});var Y9=s(()=>{});var D2,d5=s(()=>{D2=(H,C,V)=>(V.configurable=!0,V.enumerable=!0,Reflect.decorate&&typeof C!="object"&&Object.defineProperty(H,C,V),V)});function M1(H,C){return(V,L,e)=>{let r=t=>t.renderRoot?.querySelector(H)??null;if(C){let{get:t,set:M}=typeof L=="object"?V:e??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return D2(V,L,{get(){let i=t.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&M.call(this,i)),i}})}return D2(V,L,{get(){return r(this)}})}}var J9=s(()=>{d5();});var C6=s(()=>{d5();});var H6=s(()=>{d5();});var V6=s(()=>{d5();});var L6=s(()=>{d5();});var Q=s(()=>{j9();g7();X9();Y9();J9();C6();H6();V6();L6()});var e6,p5,c2,K3=s(()=>{e6={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},p5=H=>(...C)=>({_$litDirective$:H,values:C}),c2=class{constructor(C){}get _$AU(){return this._$AM._$AU}_$AT(C,V,L){this._$Ct=C,this._$AM=V,this._$Ci=L}_$AS(C,V){return this.update(C,V)}update(C,V){return this.render(...V)}}});var IH,r6,O7,M6,t6,H2,Z2,zH,$2,V3,j3,i6,X3=s(()=>{x2();({I:IH}=Q9),r6=H=>H,O7=(H,C)=>C===void 0?H?._$litType$!==void 0:H?._$litType$===C,M6=H=>H?._$litType$?.h!=null,t6=()=>document.createComment(""),H2=(H,C,V)=>{let L=H._$AA.parentNode,e=C===void 0?H._$AB:C._$AA;if(V===void 0){let r=L.insertBefore(t6(),e),t=L.insertBefore(t6(),e);V=new IH(r,t,H,H.options)}else{let r=V._$AB.nextSibling,t=V._$AM,M=t!==H;if(M){let i;V._$AQ?.(H),V._$AM=H,V._$AP!==void 0&&(i=H._$AU)!==t._$AU&&V._$AP(i)}if(r!==e||M){let i=V._$AA;for(;i!==r;){let o=r6(i).nextSibling;r6(L).insertBefore(i,e),i=o}}}return V},Z2=(H,C,V=H)=>(H._$AI(C,V),H),zH={},$2=(H,C=zH)=>H._$AH=C,V3=H=>H._$AH,j3=H=>{H._$AR(),H._$AA.remove()},i6=H=>{H._$AR()}});var o6,a6,n6=s(()=>{x2();K3();X3();o6=H=>M6(H)?H._$litType$.h:H.strings,a6=p5(class extends c2{constructor(H){super(H),this.et=new WeakMap}render(H){return[H]}update(H,[C]){let V=O7(this.it)?o6(this.it):null,L=O7(C)?o6(C):null;if(V!==null&&(L===null||V!==L)){let e=V3(H).pop(),r=this.et.get(V);if(r===void 0){let t=document.createDocumentFragment();r=q3(m,t),r.setConnected(!1),this.et.set(V,r)}$2(r,[e]),H2(r,void 0,e)}if(L!==null){if(V===null||V!==L){let e=this.et.get(L);if(e!==void 0){let r=V3(e).pop();i6(H),H2(H,void 0,r),$2(H,[r])}}this.it=C}else this.it=void 0;return this.render(C)}})});var A6=s(()=>{n6()});var d6,m5,p6=s(()=>{x2();K3();X3();d6=(H,C,V)=>{let L=new Map;for(let e=C;e<=V;e++)L.set(H[e],e);return L},m5=p5(class extends c2{constructor(H){if(super(H),H.type!==e6.CHILD)throw Error("repeat() can only be used in text expressions")}dt(H,C,V){let L;V===void 0?V=C:C!==void 0&&(L=C);let e=[],r=[],t=0;for(let M of H)e[t]=L?L(M,t):t,r[t]=V(M,t),t++;return{values:r,keys:e}}render(H,C,V){return this.dt(H,C,V).values}update(H,[C,V,L]){let e=V3(H),{values:r,keys:t}=this.dt(C,V,L);if(!Array.isArray(e))return this.ut=t,r;let M=this.ut??=[],i=[],o,a,n=0,p=e.length-1,d=0,x=r.length-1;for(;n<=p&&d<=x;)if(e[n]===null)n++;else if(e[p]===null)p--;else if(M[n]===t[d])i[d]=Z2(e[n],r[d]),n++,d++;else if(M[p]===t[x])i[x]=Z2(e[p],r[x]),p--,x--;else if(M[n]===t[x])i[x]=Z2(e[n],r[x]),H2(H,i[x+1],e[n]),n++,x--;else if(M[p]===t[d])i[d]=Z2(e[p],r[d]),H2(H,e[n],e[p]),p--,d++;else if(o===void 0&&(o=d6(t,d,x),a=d6(M,n,p)),o.has(M[n]))if(o.has(M[p])){let Z=a.get(t[d]),h=Z!==void 0?e[Z]:null;if(h===null){let u=H2(H,e[n]);Z2(u,r[d]),i[d]=u}else i[d]=Z2(h,r[d]),H2(H,e[n],h),e[Z]=null;d++}else j3(e[p]),p--;else j3(e[n]),n++;for(;d<=x;){let Z=H2(H,i[x+1]);Z2(Z,r[d]),i[d++]=Z}for(;n<=p;){let Z=e[n++];Z!==null&&j3(Z)}return this.ut=t,$2(H,i),C2}})});var Y3=s(()=>{p6()});function X(H){if(H instanceof a1)return H;if(H===3)return new a1("offline","");let{code:C,message:V,error:L,body:e}=H??{};return e?X(e):typeof L=="object"?X(L):C===3?new a1("offline",""):C==="unknown_command"?new a1("not_loaded",""):new a1(String(C??"failed"),V??L??"")}function m6(H){throw X(H)}function N(H,C,V={}){return H.callWS({...V,type:`home_copilot/${C}`}).catch(m6)}async function J3(H,C,V,L){let e={...V,type:`home_copilot/${C}`},r=await H.connection.subscribeMessage(L,e,{resubscribe:!1}).catch(m6);return()=>{r().catch(()=>{})}}var a1,q=s(()=>{"use strict";a1=class extends Error{constructor(V,L){super(L);this.code=V}get mayPass(){return this.code==="offline"||this.code==="not_loaded"}}});function s1(H){return/^(de|gsw)\b/.test(H)?"de":"en"}function b1(){return s1(document.documentElement.lang)}function H1(H,C){return V=>(L,e={})=>{let r={en:H,de:C}[V][L];return(typeof r=="string"?r:r[e.count===1?0:1]).replace(/\{(\w+)\}/g,(M,i)=>e[i]?.toLocaleString(V)??"")}}var V1=s(()=>{"use strict"});var S1,l5=s(()=>{"use strict";V1();S1=H1({loading:"Loading",retry:"Try again",cancel:"Cancel",close:"Close",undo:"Undo",title:"Title",offline:"Home CoPilot is not reachable",offline_hint:"Check that its app or container is running. This reconnects by itself.",not_loaded:"Home CoPilot is not running",not_loaded_hint:"It may still be starting. Otherwise, check it under Settings, Devices & services.",unauthorized:"For administrators only",unauthorized_hint:"Ask an administrator of this home.",failed:"That did not work",show_more:"Show {count} more",page:"page {page}",week_hours:"When it happens",week_hours_peak:"Most often on {day} around {time}"},{loading:"Wird geladen",retry:"Erneut versuchen",cancel:"Abbrechen",close:"Schließen",undo:"Rückgängig",title:"Titel",offline:"Home CoPilot ist nicht erreichbar",offline_hint:"Prüfe, ob die App oder der Container läuft. Die Verbindung kommt von selbst zurück.",not_loaded:"Home CoPilot läuft nicht",not_loaded_hint:"Vielleicht startet es noch. Sieh sonst unter Einstellungen, Geräte & Dienste nach.",unauthorized:"Nur für Administratoren",unauthorized_hint:"Frag jemanden, der dieses Zuhause verwaltet.",failed:"Das hat nicht geklappt",show_more:"{count} weitere anzeigen",page:"Seite {page}",week_hours:"Wann es passiert",week_hours_peak:"Am häufigsten am {day} gegen {time}"})});var WH,l6,s5,y7=s(()=>{"use strict";WH=[["day",172800,86400],["hour",3600,3600],["minute",60,60]],l6=Date.UTC(2024,0,1),s5=class{constructor(C){this.hass=C}number(C,V={maximumFractionDigits:1}){return C.toLocaleString(this.hass.locale.language,V)}percent(C){return this.number(C,{style:"percent"})}bytes(C){return C<1e6?this.amount(Math.ceil(C/1e3),"kilobyte"):this.amount(C/1e6,"megabyte")}duration(C){let[V,,L]=WH.find(([,e])=>C>=e)??["second",0,1];return this.amount(C/L,V)}date(C){return this.moment(C,{day:"numeric",month:"short"})}time(C){return this.moment(C,{hour:"numeric",minute:"2-digit"})}dateTime(C){return`${this.moment(C,{weekday:"short",day:"numeric",month:"short"})}, ${this.time(C)}`}weekday(C,V="short"){return this.moment(l6+C*864e5,{weekday:V,timeZone:"UTC"})}hour(C){return this.moment(l6+C*36e5,{hour:"numeric",timeZone:"UTC"})}amount(C,V){return this.number(C,{style:"unit",unit:V,maximumFractionDigits:1})}moment(C,V){let{locale:L,config:e}=this.hass,r={12:"h12",24:"h23"}[L.time_format];return new Date(C).toLocaleString(L.language,{timeZone:e.time_zone,hourCycle:r,...V})}}});var GH,UH,QH,W,v1=s(()=>{"use strict";_();GH=g`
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
`,UH=g`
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
`,QH=g`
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
    color: var(--notice-color);
  }
`,W=[GH,UH,QH]});function D(H){return C=>{customElements.get(H)||customElements.define(H,C)}}var qH,T,L1=s(()=>{"use strict";_();Q();l5();y7();V1();v1();qH=["language","locale","themes","user","connected"];T=class extends u2{constructor(){super(...arguments);this.hassListeners=new Set;this.redraws=0}redraw(){this.redraws++}get language(){return s1(this.hass.language)}get isAdmin(){return this.hass.user?.is_admin??!1}get common(){return S1(this.language)}get formats(){return new s5(this.hass)}hassMatters(V){return qH.some(L=>V[L]!==this.hass[L])}shouldUpdate(V){if(!this.hass)return!1;for(let e of this.hassListeners)e();let L=V.get("hass");return!L||V.size>1||this.hassMatters(L)}};T.styles=W,v([k({attribute:!1})],T.prototype,"hass",2),v([y()],T.prototype,"redraws",2)});function KH(H){return{schema:[{name:"title",label:S1(b1())("title"),selector:{text:{}}},...H],computeLabel:V=>V.label,computeHelper:V=>V.helper}}function v5(H,C){return V=>{customElements.get(H)||(Object.assign(V,{getConfigForm:()=>KH(C(b1()).options)}),D(H)(V),(window.customCards??=[]).push({type:H,preview:!0,get name(){return C(b1()).name},get description(){return C(b1()).description}}))}}var x1,C0=s(()=>{"use strict";_();Q();l5();L1();V1();v1();x1=class extends T{constructor(){super(...arguments);this.config={}}static getStubConfig(){return{}}setConfig(V){this.config=V}render(){let{title:V}=this.config;return A`<ha-card
      >${V?A`<h2 class="card-title">${V}</h2>`:m}${this.renderContent()}</ha-card
    >`}};x1.styles=[W,g`
      :host {
        height: 100%;
      }
      ha-card {
        display: flex;
        flex-direction: column;
        height: 100%;
        overflow: hidden;
      }
    `],v([y()],x1.prototype,"config",2)});function w(H){return A`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${H}></path></svg>`}function U(H,C,V,L=!1){return A`<button
    type="button"
    class="icon-button"
    ?disabled=${L}
    aria-label=${C}
    title=${C}
    @click=${V}
  >
    ${w(H)}
  </button>`}function F(H,C,V={}){return A`<button
    type="button"
    class="button ${V.look??"plain"}"
    ?disabled=${V.disabled}
    @click=${C}
  >
    ${V.icon?w(V.icon):m}${H}
  </button>`}function V2(H,C,V){return A`<button type="button" class="chip" aria-pressed=${C} @click=${V}>${H}</button>`}function N2(H,C,V="plain"){return A`<a class="button ${V}" href=${C}>${H}</a>`}function L2(H,C){return A`<details class="fold">
    <summary>${H}${w(o5)}</summary>
    ${C}
  </details>`}function H0(H,C){let V=Math.round(100*C);return A`<div class="meter" role="progressbar" aria-label=${H} aria-valuenow=${V}>
    <span style="width: ${V}%"></span>
  </div>`}function x5(H,C){return A`<input
    class="field grow"
    type="search"
    maxlength="200"
    aria-label=${H}
    placeholder=${H}
    @input=${V=>C(V.target.value)}
  />`}function I2(H,C,V,L){return A`<select
    class="field"
    aria-label=${H}
    @change=${e=>L(e.target.value)}
  >
    ${C.map(([e,r])=>A`<option value=${e} .selected=${e===V}>${r}</option>`)}
  </select>`}var G=s(()=>{"use strict";z();_()});function C1(H,C,V,L){return A`<div class="state" role="status">
    <span class="badge">${w(H)}</span>
    <p class="heading">${C}</p>
    ${V?A`<p class="secondary">${V}</p>`:m} ${L}
  </div>`}function u5(H){return A`<div class="skeleton" role="progressbar" aria-label=${S1(H)("loading")}>
    <span></span><span></span><span></span>
  </div>`}function s6(H,{code:C,message:V}){let L=S1(H);return C==="unauthorized"?[s9,L(C),L("unauthorized_hint")]:C==="offline"||C==="not_loaded"?[p9,L(C),L(`${C}_hint`)]:[n7,L("failed"),V]}function v6(H,C,V){let L=V&&C.code!=="unauthorized";return C1(...s6(H,C),L?F(S1(H)("retry"),V):m)}function e1(H,C){return A`<div class="notice ${H}" role=${H==="error"?"alert":"note"}>
    ${w(H==="info"?n9:n7)}
    <div>${C}</div>
  </div>`}function z2(H,C){let[,V,L]=s6(H,C);return L&&L===C.message?L:V}function c5(H,C){return C?e1("error",z2(H,C)):m}var i1=s(()=>{"use strict";z();_();l5();G()});var b7,w7,k1,V0=s(()=>{"use strict";q();b7=1e4,w7=class{constructor(){this.listeners=new Set}listen(C,V){this.listeners.add(V),C.connected?this.subscription??=this.start(C):(clearTimeout(this.retry),this.subscription=this.condition=void 0)}leave(C){this.listeners.delete(C),!this.listeners.size&&(clearTimeout(this.retry),this.subscription?.then(V=>V?.()),this.subscription=this.condition=void 0)}start(C){let V=e=>{if(this.subscription===L){this.condition=e;for(let r of this.listeners)r()}},L=J3(C,"subscribe_status",{},V).catch(()=>{this.subscription===L&&(this.retry=setTimeout(()=>this.subscription=this.start(C),b7)),V({connection:"not_loaded"})});return L}},k1=new w7});var Y,N1=s(()=>{"use strict";q();i1();V0();Y=class{constructor(C,V){this.host=C;this.source=V;this.latest=0;this.loadIfStale=()=>{let{condition:C}=k1,V=this.source.follows?.map(e=>C?.status?.[e]),L=C&&JSON.stringify([C.connection,V,this.host.language,this.source.inputs?.()]);L!==this.loadedFor&&(this.loadedFor=L,L&&this.reload())};C.addController(this),C.hassListeners.add(()=>{C.isConnected&&(k1.listen(C.hass,this.loadIfStale),this.loadIfStale())})}hostConnected(){this.host.redraw()}hostDisconnected(){k1.leave(this.loadIfStale),clearTimeout(this.retry),this.loadedFor=void 0}async reload(){clearTimeout(this.retry);let C=++this.latest,V=await this.source.load().then(L=>({value:L,problem:void 0}),L=>({value:void 0,problem:X(L)}));C===this.latest&&({value:this.value,problem:this.problem}=V,this.problem?.mayPass&&this.host.isConnected&&(this.retry=setTimeout(()=>{this.reload()},b7)),this.host.redraw())}render(C){return this.problem?v6(this.host.language,this.problem,()=>{this.reload()}):this.value===void 0?u5(this.host.language):C(this.value)}}});var jH,L0,x6=s(()=>{"use strict";q();jH=20,L0=class{constructor(C){this.host=C;this.turns=[];C.addController(this),C.hassListeners.add(()=>{this.running&&!C.hass.connected&&this.finish(this.running.turn,{problem:new a1("offline","")})})}get current(){return this.running?.turn}hostDisconnected(){this.stop()}ask(C,V){this.stop();let L={question:C,steps:[]};this.turns=[...this.turns,L].slice(-jH);let e={question:C,language:this.host.language,conversation_id:this.id,area_id:V},r=J3(this.host.hass,"ask",e,t=>this.hear(L,t)).catch(t=>{this.finish(L,{problem:X(t)})});this.running={turn:L,subscription:r},this.host.redraw()}stop(){this.running&&this.finish(this.running.turn,{})}clear(){this.stop(),[this.turns,this.id]=[[],void 0],this.host.redraw()}hear(C,V){C===this.current&&(V.type==="result"?(this.id=V.data.conversation_id,this.finish(C,{answer:V.data,hypothesis:V.data.hypothesis})):V.type==="error"?this.finish(C,{problem:X(V.data)}):(V.type==="hypothesis"&&(C.hypothesis=V.data),V.message&&V.message!==C.steps.at(-1)&&C.steps.push(V.message),this.host.redraw()))}finish(C,V){C===this.running?.turn&&(Object.assign(C,V),this.running.subscription.then(L=>L?.()),this.running=void 0,this.host.redraw())}}});function T1(H,C,V){H.dispatchEvent(new CustomEvent(C,{detail:V,bubbles:!0,composed:!0}))}function e0(H,C){T1(H,"hass-more-info",{entityId:C})}function u6(H,C){return H.states[C]?.attributes.friendly_name??C}function W2(H,C,V){T1(H,"hass-notification",{message:C,action:V,duration:V?1e4:5e3})}var e2=s(()=>{"use strict"});function I1({symbol:H,tone:C,title:V,facts:L,open:e,body:r}){return A`<details class="entry" ?open=${e}>
    <summary>
      <span class="badge ${C??""}">${H}</span>
      <span class="grow"><span class="title">${V}</span><span class="facts">${L}</span></span>
      ${w(o5)}
    </summary>
    <div class="stack">${r}</div>
  </details>`}function Z5(H,C,V){let L=H.states[C.entity_id];return L?A`<ha-state-icon
        .hass=${H}
        .stateObj=${{...L,state:C.state??L.state}}
      ></ha-state-icon>`:w(V)}function h5(H,C){return[...new Set(C)].filter(V=>!!(V&&H.states[V])).map(V=>A`<button
          type="button"
          class="chip"
          @click=${L=>e0(L.target,V)}
        >
          ${u6(H,V)}
        </button>`)}var h2,r2=s(()=>{"use strict";z();_();G();e2();h2=g`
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
`});function S5(H,{file:C,page:V,section:L,text:e}){let r=[C,V&&S1(H)("page",{page:V}),L];return A`<div>
    <p>${r.filter(Boolean).join(" · ")}</p>
    <blockquote class="small">${e}</blockquote>
  </div>`}var r0=s(()=>{"use strict";_();l5()});var f1,t0=s(()=>{"use strict";V1();f1=H1({name:"Ask Home CoPilot",description:"Ask about your home in plain words, and see what the answer rests on.",option_area:"Area",option_area_helper:"Where this screen is. Questions that name no room are then about this one.",option_show_examples:"Show example questions",bad_area:"area: use the id of one area.",bad_show_examples:"show_examples: use true or false.",welcome:"What would you like to know?",welcome_hint:"Ask what happened, what usually happens, or what a manual says.",placeholder:"Ask about your home",send:"Ask",stop:"Stop",stopped:"Stopped.",clear:"New conversation",working:"Reading the question",understood:"How I understood it",high:"sure",medium:"fairly sure",low:"unsure",unknown:"not understood",question:"Question",assumptions:"Assumed",gaps:"Missing",steps:"Steps",sources:"Sources ({count})",chart:"Chart from {from} to {to}, with values from {low} to {high}"},{name:"Frag Home CoPilot",description:"Frag in eigenen Worten nach deinem Zuhause und sieh, worauf die Antwort beruht.",option_area:"Bereich",option_area_helper:"Wo dieser Bildschirm ist. Fragen ohne Raum beziehen sich dann auf diesen.",option_show_examples:"Beispielfragen anzeigen",bad_area:"area: Verwende die ID eines Bereichs.",bad_show_examples:"show_examples: Verwende true oder false.",welcome:"Was möchtest du wissen?",welcome_hint:"Frag, was passiert ist, was meistens passiert oder was in einer Anleitung steht.",placeholder:"Frag dein Zuhause",send:"Fragen",stop:"Anhalten",stopped:"Angehalten.",clear:"Neues Gespräch",working:"Ich lese die Frage",understood:"So habe ich es verstanden",high:"sicher",medium:"ziemlich sicher",low:"unsicher",unknown:"nicht verstanden",question:"Frage",assumptions:"Angenommen",gaps:"Es fehlt",steps:"Schritte",sources:"Quellen ({count})",chart:"Diagramm von {from} bis {to}, mit Werten von {low} bis {high}"})});var c6,XH,f5,Z6=s(()=>{"use strict";_();Q();L1();v1();t0();c6=2*864e5,XH=.4,f5=class extends T{amount(C){let{unit:V,kind:L}=this.chart;return V==="s"||L==="spans"?this.formats.duration(C):`${this.formats.number(C,{maximumFractionDigits:2})} ${V??""}`.trim()}render(){let{chart:C,formats:V}=this;if(!C.points.length)return m;let[L,e]=[Date.parse(C.start),Date.parse(C.end)],r=C.points.map(([,u])=>u),t=Math.max(...r,...C.kind==="bars"?[0]:[]),M=Math.min(...r,...C.kind==="bars"?[0]:[]),i=u=>Math.min(100,Math.max(0,100*(u-L)/(e-L||1))),o=u=>t===M?C.kind==="bars"?100:50:100*(t-u)/(t-M),a=C.points.map(([u,O])=>({at:Date.parse(u),value:O})),n=(u,O)=>H3`<title>${V.dateTime(u)}: ${this.amount(O)}</title>`,p;if(C.kind==="line"){let u=a.map(({at:J,value:K})=>`${i(J)},${o(K)}`).join(" "),[O=L,$=e]=[a[0]?.at,a.at(-1)?.at];p=H3`<polygon points="${i(O)},100 ${u} ${i($)},100"></polygon><polyline points=${u}></polyline>`}else if(C.kind==="spans")p=a.map(({at:u,value:O})=>{let $=Math.max(XH,i(u+O*1e3)-i(u));return H3`<rect x=${i(u)} width=${$} height="100">${n(u,O)}</rect>`});else{let u=Math.min(...a.map(({at:O},$)=>(a[$+1]?.at??1/0)-O),e-L);p=a.map(({at:O,value:$})=>{let J=i(O+u)-i(O);return H3`<rect x=${i(O)+J*.12} width=${J*.76} y=${Math.min(o($),o(0))}
          height=${Math.abs(o($)-o(0))}>${n(O,$)}</rect>`})}let d=u=>e-L>c6?V.date(u):V.dateTime(u),[x,Z]=[d(L),d(e-L>c6?e-1:e)],h=f1(this.language)("chart",{from:x,to:Z,low:this.amount(Math.min(...r)),high:this.amount(Math.max(...r))});return A`<div class="chart ${C.kind}" role="img" aria-label=${h}>
      <div class="scale">
        ${C.kind==="spans"?m:A`<span>${this.amount(t)}</span><span>${M?this.amount(M):0}</span>`}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${p}</svg>
      <div class="axis"><span>${x}</span><span>${Z}</span></div>
    </div>`}};f5.styles=[W,g`
      .chart {
        display: grid;
        grid-template: 96px auto / auto minmax(0, 1fr);
        row-gap: 4px;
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
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
    `],v([k({attribute:!1})],f5.prototype,"chart",2),f5=v([D("home-copilot-chart")],f5)});function JH(H,C,V){let L=f1(H),e=[[L("question"),[C.primary_intent]],[L("assumptions"),C.assumptions],[L("gaps"),C.information_gaps.map(r=>r.description)],[L("steps"),V]];return L2(A`<span
      >${L("understood")}
      <span class="confidence ${C.confidence}">${L(C.confidence)}</span></span
    >`,A`<dl class="small">
      ${e.map(([r,t])=>t.length?A`<dt class="secondary">${r}</dt>
              <dd>${t.map(M=>A`<p>${M}</p>`)}</dd>`:m)}
    </dl>`)}function CV(H,{results:C,sources:V}){let L=s1(H.language),e=h5(H,[...C.map(t=>t.entity_id),...V.map(t=>t.id)]),r=C.length||e.length;return r?L2(f1(L)("sources",{count:r}),A`<div class="stack sources">
      ${C.map(({file:t,text:M,...i})=>t&&M?S5(L,{...i,file:t,text:M}):A`<p class="small">${i.description}</p>`)}
      ${e.length?A`<div class="wrap">${e}</div>`:m}
    </div>`):m}function HV(H,C){return A`<ol class="steps secondary" aria-hidden="true">
    ${C.slice(0,-1).map(V=>A`<li class="row">${w(i5)}${V}</li>`)}
    <li class="row"><span class="spinner"></span>${C.at(-1)??f1(H)("working")}</li>
  </ol>`}function h6(H,C,V,L){let e=s1(H.language),{answer:r,hypothesis:t,problem:M,steps:i}=C,[o,a]=YH[r?.status??"answered"],n;if(r){let p=[...r.warnings,...r.validation.passed?[]:r.validation.problems];n=A`<p class="answer">${r.answer}</p>
      ${L&&r.choices.length?A`<div class="wrap choices">
              ${r.choices.map(d=>F(d,()=>L(d),{look:"filled"}))}
            </div>`:m}
      ${r.chart?A`<home-copilot-chart .hass=${H} .chart=${r.chart}></home-copilot-chart>`:m}
      ${p.map(d=>e1("warning",d))}`}else V?n=HV(e,i):n=A`${M?c5(e,M):A`<p class="answer secondary">${f1(e)("stopped")}</p>`}
    ${L?A`<div>${F(S1(e)("retry"),()=>L(C.question),{look:"filled"})}</div>`:m}`;return A`<div class="reply">
    <span class="badge ${a}">${w(o)}</span>
    <div class="grow">
      <div class="stack">${n}</div>
      <div class="folds">
        ${t?JH(e,t,V?[]:i):m}
        ${r?CV(H,r):m}
      </div>
    </div>
  </div>`}var YH,S6,f6=s(()=>{"use strict";z();_();l5();G();r2();r0();i1();V1();Z6();t0();YH={answered:[C9,""],clarify:[B3,"warning"],no_data:[H9,"quiet"],out_of_scope:[A9,"quiet"]};S6=g`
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
`});var VV,LV,G2,g6=s(()=>{"use strict";z();_();Q();Y3();q();C0();G();N1();i1();V1();x6();f6();t0();VV=5,LV=2e3,G2=class extends x1{constructor(){super(...arguments);this.conversation=new L0(this);this.examples=new Y(this,{load:()=>N(this.hass,"example_questions",{language:this.language}),follows:["last_learned","has_home"]});this.ask=V=>{this.conversation.ask(V,this.config.area),this.shadowRoot?.activeElement!==this.input&&this.log?.focus({preventScroll:!0})}}setConfig(V){let L=f1(b1());if(typeof(V.area??"")!="string")throw new Error(L("bad_area"));if(typeof(V.show_examples??!0)!="boolean")throw new Error(L("bad_show_examples"));super.setConfig(V)}getCardSize(){return 8}getGridOptions(){return{columns:12,rows:"auto",min_columns:9,min_rows:4}}submit(V){V.preventDefault();let L=this.input.value.trim();L&&(this.input.value="",this.ask(L))}updated(){let V=this.conversation.turns.at(-1),L=V?.answer??V;L!==this.scrolledTo&&(this.scrolledTo=L,requestAnimationFrame(()=>this.log?.scrollTo({top:this.log.querySelector(".turn:last-of-type")?.offsetTop})))}renderContent(){let V=f1(this.language),{conversation:L}=this,{turns:e}=L;return A`<div class="log" role="log" tabindex="-1">
        ${e.length?m5(e,r=>r,r=>this.renderTurn(r)):this.renderWelcome()}
      </div>
      <form class="row" @submit=${this.submit}>
        ${e.length?U(Q4,V("clear"),()=>{L.clear(),this.log?.focus()}):m}
        <input
          class="field grow"
          autocomplete="off"
          enterkeyhint="send"
          maxlength=${LV}
          aria-label=${V("placeholder")}
          placeholder=${V("placeholder")}
        />
        ${L.current?U(O9,V("stop"),()=>L.stop()):A`<button class="icon-button send" aria-label=${V("send")} title=${V("send")}>
                ${w(f9)}
              </button>`}
      </form>`}renderWelcome(){let V=f1(this.language);return this.examples.render(({questions:L})=>{let e=this.config.show_examples===!1?[]:L.slice(0,VV),r=A`<div class="wrap examples" ?hidden=${!e.length}>
        ${e.map(t=>A`<button class="chip" @click=${()=>this.ask(t)}>${t}</button>`)}
      </div>`;return C1(q4,V("welcome"),V("welcome_hint"),r)})}renderTurn(V){let{current:L,turns:e}=this.conversation;return A`<article class="turn stack">
      <p class="question">${V.question}</p>
      ${h6(this.hass,V,V===L,V===e.at(-1)?this.ask:void 0)}
    </article>`}};G2.styles=[x1.styles,S6,g`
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
    `],v([M1("input")],G2.prototype,"input",2),v([M1(".log")],G2.prototype,"log",2),G2=v([v5("home-copilot-ask",H=>{let C=f1(H);return{name:C("name"),description:C("description"),options:[{name:"area",label:C("option_area"),helper:C("option_area_helper"),selector:{area:{}}},{name:"show_examples",label:C("option_show_examples"),default:!0,selector:{boolean:{}}}]}})],G2)});var u1,g5=s(()=>{"use strict";_();Q();q();G();L1();i1();v1();u1=class extends T{constructor(){super(...arguments);this.heading="";this.confirm="";this.danger=!1;this.incomplete=!1;this.busy=!1}firstUpdated(){this.dialog.showModal()}async run(){[this.busy,this.problem]=[!0,void 0];try{await this.action(),this.dialog.close()}catch(V){this.problem=X(V)}this.busy=!1}render(){let{busy:V}=this;return A`<dialog
      aria-labelledby="heading"
      aria-busy=${V}
      @cancel=${L=>{V&&L.preventDefault()}}
      @close=${()=>this.dispatchEvent(new Event("closed"))}
    >
      <h2 id="heading">${this.heading}</h2>
      <div class="stack"><slot></slot>${c5(this.language,this.problem)}</div>
      <footer class="wrap">
        ${V?A`<span class="spinner"></span>`:""}
        ${F(this.common("cancel"),()=>this.dialog.close(),{disabled:V})}
        ${F(this.confirm,()=>this.run(),{look:this.danger?"danger":"accent",disabled:V||this.incomplete})}
      </footer>
    </dialog>`}};u1.styles=[W,g`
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
    `],v([k()],u1.prototype,"heading",2),v([k()],u1.prototype,"confirm",2),v([k({type:Boolean})],u1.prototype,"danger",2),v([k({type:Boolean})],u1.prototype,"incomplete",2),v([k({attribute:!1})],u1.prototype,"action",2),v([y()],u1.prototype,"busy",2),v([y()],u1.prototype,"problem",2),v([M1("dialog")],u1.prototype,"dialog",2),u1=v([D("home-copilot-dialog")],u1)});function M0({trigger:H,conditions:C,action:V}){return[H,...C,V].flatMap(L=>L.entity_id??[])}var k7=s(()=>{"use strict"});var c1,L3=s(()=>{"use strict";V1();c1=H1({name:"Home CoPilot suggestions",description:"Automations that your habits suggest, and check-up findings, each with its evidence.",option_show:"Show",option_max_items:"Entries before “Show more”",show_all:"Suggestions and findings",show_suggestions:"Only suggestions",show_findings:"Only findings",bad_show:"show: use all, suggestions or findings.",bad_max_items:"max_items: use a whole number from 1.",folders:"Which entries",open:"Open",snoozed:"Snoozed",accepted:"Created",dismissed:"Dismissed",empty_open:"Nothing to decide",empty_snoozed:"Nothing is snoozed",empty_accepted:"No automation created yet",empty_dismissed:"Nothing is dismissed",findings:"Check-up",suggestions:"Suggestions",read_only:"Only administrators can decide on these.",matched:"Right {hits} of {runs} times",saves:["saves about {count} tap a week","saves about {count} taps a week"],warnings:["{count} warning","{count} warnings"],state_trial:"On trial until {date}",state_tried:"Trial finished",state_snoozed:"Snoozed until {date}",state_accepted:"Automation created",replay:"Replayed on your history",trial:"Trial, without acting",latest:"{heading}, the last {count} runs",hit:"You did the same",miss:"You did not",yaml:"YAML",create:"Create automation",try:"Try for a week",end_trial:"End trial",snooze:"Snooze",dismiss:"Dismiss",reopen:"Reopen",edit:"Open in editor",delete:"Delete automation",did_trial:"Watching for a week, without acting",did_snoozed:"Snoozed for two weeks",did_dismissed:"Dismissed",did_open:"Open again",create_heading:"Create this automation?",create_hint:"Home Assistant runs it from now on. You can edit, turn off or delete it like any other.",create_confirm:"Create",delete_heading:"Delete this automation?",delete_hint:"Changes that you made to it are lost too. It may be suggested again.",delete_confirm:"Delete",entity_gone:"Home Assistant no longer has {entity}, so the automation would not work.",exists:"This automation exists already, and was left as it is.",not_included:"It was saved to automations.yaml, but Home Assistant has not loaded it. Check that configuration.yaml has the line “automation: !include automations.yaml”.",kind_undone:"Often undone by hand",kind_conflict:"Automations in conflict",kind_broken:"Missing device",kind_dormant:"No longer runs",kind_silent:"Silent sensor",runs:"Its latest runs",undone:"Undone by hand",kept:"Left as it was"},{name:"Home CoPilot Vorschläge",description:"Automationen, die zu deinen Gewohnheiten passen, und Befunde des Check-ups, jeweils mit Belegen.",option_show:"Anzeigen",option_max_items:"Einträge vor „Weitere anzeigen“",show_all:"Vorschläge und Befunde",show_suggestions:"Nur Vorschläge",show_findings:"Nur Befunde",bad_show:"show: Verwende all, suggestions oder findings.",bad_max_items:"max_items: Verwende eine ganze Zahl ab 1.",folders:"Welche Einträge",open:"Offen",snoozed:"Später",accepted:"Erstellt",dismissed:"Verworfen",empty_open:"Nichts zu entscheiden",empty_snoozed:"Nichts ist zurückgestellt",empty_accepted:"Noch keine Automation erstellt",empty_dismissed:"Nichts ist verworfen",findings:"Check-up",suggestions:"Vorschläge",read_only:"Nur Administratoren können darüber entscheiden.",matched:"{hits} von {runs} Mal richtig",saves:["spart etwa {count} Handgriff pro Woche","spart etwa {count} Handgriffe pro Woche"],warnings:["{count} Warnung","{count} Warnungen"],state_trial:"Probelauf bis {date}",state_tried:"Probelauf beendet",state_snoozed:"Zurückgestellt bis {date}",state_accepted:"Automation erstellt",replay:"An deinem Verlauf geprüft",trial:"Probelauf, ohne zu schalten",latest:"{heading}, die letzten {count} Läufe",hit:"Du hast dasselbe getan",miss:"Du hast es nicht getan",yaml:"YAML",create:"Automation erstellen",try:"Eine Woche testen",end_trial:"Probelauf beenden",snooze:"Später",dismiss:"Verwerfen",reopen:"Wieder öffnen",edit:"Im Editor öffnen",delete:"Automation löschen",did_trial:"Wird eine Woche beobachtet, ohne zu schalten",did_snoozed:"Für zwei Wochen zurückgestellt",did_dismissed:"Verworfen",did_open:"Wieder offen",create_heading:"Diese Automation erstellen?",create_hint:"Home Assistant führt sie ab jetzt aus. Du kannst sie wie jede andere ändern, ausschalten oder löschen.",create_confirm:"Erstellen",delete_heading:"Diese Automation löschen?",delete_hint:"Auch deine Änderungen daran gehen verloren. Sie kann wieder vorgeschlagen werden.",delete_confirm:"Löschen",entity_gone:"{entity} gibt es in Home Assistant nicht mehr, die Automation würde also nicht funktionieren.",exists:"Diese Automation gibt es schon. Sie bleibt, wie sie ist.",not_included:"Sie wurde in automations.yaml gespeichert, aber Home Assistant hat sie nicht geladen. Prüfe, ob in configuration.yaml die Zeile „automation: !include automations.yaml“ steht.",kind_undone:"Oft von Hand zurückgenommen",kind_conflict:"Automationen im Widerspruch",kind_broken:"Fehlendes Gerät",kind_dormant:"Läuft nicht mehr",kind_silent:"Stummer Sensor",runs:"Die letzten Läufe",undone:"Von Hand zurückgenommen",kept:"So gelassen"})});function O6(H){return`config/automation/config/${encodeURIComponent(H)}`}function i0(H,C){let V=C?.startsWith("automation.")&&H.states[C]?.attributes.id;return typeof V=="string"?`/config/automation/edit/${encodeURIComponent(V)}`:void 0}function T7(H,C){return Object.values(H.states).find(V=>V?.entity_id.startsWith("automation.")&&V.attributes.id===C&&!V.attributes.restored)?.entity_id}function rV(H,C){return new Promise(V=>{let L=()=>{clearTimeout(r),H.hassListeners.delete(e),V(T7(H.hass,C))},e=()=>{T7(H.hass,C)&&L()},r=setTimeout(L,eV);H.hassListeners.add(e),e()})}async function y6(H,C){let V=c1(H.language),{automation:L}=C,e=M0(C).find(t=>!H.hass.states[t]);if(e)throw new a1("unknown_entity",V("entity_gone",{entity:e}));if(T7(H.hass,L.id))throw new a1("exists",V("exists"));await H.hass.callApi("POST",O6(L.id),L);let r=await rV(H,L.id);if(!r)throw new a1("not_included",V("not_included"));return r}async function w6(H,C){let V=H.states[C.automation_entity_id??""]?.attributes.id;await H.callApi("DELETE",O6(typeof V=="string"?V:C.automation.id))}var eV,o0=s(()=>{"use strict";q();k7();L3();eV=3e4});var S2,a0=s(()=>{"use strict";_();Q();L1();v1();S2=class extends T{constructor(){super(...arguments);this.examples=[]}render(){let{examples:V,lanes:L,period:e,formats:r}=this;if(!V.length)return m;let t=[...V.map(({at:n})=>n),...e?[e.start,e.end]:[]].map(Date.parse),[M,i]=[Math.min(...t),Math.max(...t)],o=({at:n})=>A`<i
        style="left: ${100*(Date.parse(n)-M)/(i-M||1)}%"
        title=${r.dateTime(n)}
      ></i>`,a=(n,p)=>{let d=V.filter(x=>!!x.action_at===p);return A`<p class="label"><span>${n}</span><b>${r.number(d.length)}×</b></p>
        <div class="lane ${p===!!L.followedIsBad?"bad":"good"}" aria-hidden="true">
          ${d.map(o)}
        </div>`};return A`<h4>${L.heading}</h4>
      ${a(L.followed,!0)} ${a(L.alone,!1)}
      <p class="axis"><span>${r.date(M)}</span><span>${r.date(i)}</span></p>`}};S2.styles=[W,g`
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
    `],v([k({attribute:!1})],S2.prototype,"examples",2),v([k({attribute:!1})],S2.prototype,"lanes",2),v([k({attribute:!1})],S2.prototype,"period",2),S2=v([D("home-copilot-timeline")],S2)});function b6(H,C,V){let L=c1(s1(H.language)),e=C.status==="dismissed",r=i0(H,C.entity_id),t=[C.entity_id,...C.automations.map(M=>M.entity_id)];return I1({symbol:w(tV[C.kind]),tone:e?"quiet":"warning",title:C.title,facts:L(`kind_${C.kind}`),body:A`<p class="secondary">${C.description}</p>
      ${C.kind==="undone"?A`<home-copilot-timeline
              .hass=${H}
              .examples=${C.evidence.examples??[]}
              .lanes=${{heading:L("runs"),followed:L("undone"),alone:L("kept"),followedIsBad:!0}}
            ></home-copilot-timeline>`:m}
      ${e1("info",C.advice)}
      <div class="wrap">${h5(H,t)}</div>
      ${V?A`<div class="wrap actions">
              ${r?N2(L("edit"),r,"filled"):m}
              ${F(L(e?"reopen":"dismiss"),V)}
            </div>`:m}`})}var tV,k6=s(()=>{"use strict";z();_();G();r2();i1();V1();a0();o0();L3();tV={undone:b9,conflict:y9,broken:l9,dormant:g9,silent:z4}});async function P6(H,C,V,L){let e=(i,o)=>Promise.all(o.map(a=>N(H,i,{status:a,language:C,limit:MV}))),r=L!=="suggestions"&&(V==="open"||V==="dismissed"),[t,M]=await Promise.all([e("list_suggestions",L==="findings"?[]:V==="open"?["trial","open"]:[V]),e("list_findings",r?[V]:[])]);return{folder:V,suggestions:t.flatMap(i=>i.suggestions),findings:M.flatMap(i=>i.findings),note:(t.at(-1)??M[0])?.note}}var T6,P7,MV,B6=s(()=>{"use strict";q();T6=["open","snoozed","accepted","dismissed"],P7=["all","suggestions","findings"],MV=100});var iV,oV,_6,O5,n0=s(()=>{"use strict";_();Q();L1();v1();iV=[0,1,2,3,4,5,6],oV=[0,6,12,18],_6=.25,O5=class extends T{constructor(){super(...arguments);this.counts=[]}render(){let V=Math.max(0,...this.counts);if(!V)return m;let{formats:L,common:e}=this,r=this.counts.indexOf(V),t=e("week_hours_peak",{day:L.weekday(Math.floor(r/24),"long"),time:L.hour(r%24)}),M=(i,o,a)=>o?A`<i
            class="seen"
            style="opacity: ${_6+(1-_6)*o/V}"
            title="${i} ${L.hour(a)}: ${o}×"
          ></i>`:A`<i></i>`;return A`<h4>${e("week_hours")}</h4>
      <div class="week" role="img" aria-label=${t}>
        ${iV.map(i=>{let o=L.weekday(i),a=this.counts.slice(i*24,(i+1)*24);return A`<span>${o}</span>${a.map((n,p)=>M(o,n,p))}`})}
        <span></span>${oV.map(i=>A`<span class="hour">${L.hour(i)}</span>`)}
      </div>`}};O5.styles=[W,g`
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
    `],v([k({attribute:!1})],O5.prototype,"counts",2),O5=v([D("home-copilot-week-hours")],O5)});function aV(H,{status:C,until:V,trial:L,replay:e,saved_per_week:r,warnings:t}){let M=c1(s1(H.language)),i=Math.round(r??0);return[C==="accepted"&&M("state_accepted"),V&&(C==="trial"||C==="snoozed")&&M(`state_${C}`,{date:new s5(H).date(V)}),C==="open"&&L?.finished&&M("state_tried"),e&&M("matched",{hits:e.hits,runs:e.runs}),i>0&&M("saves",{count:i}),C!=="accepted"&&t.length>0&&M("warnings",{count:t.length})].filter(Boolean).join(" · ")}function R6(H,C,V){if(!V?.examples.length)return m;let L=c1(s1(H.language)),e=V.examples.length,r=e===V.runs,t=r?L(C):L("latest",{heading:L(C),count:e});return A`<home-copilot-timeline
    .hass=${H}
    .examples=${V.examples}
    .period=${r?V:void 0}
    .lanes=${{heading:t,followed:L("hit"),alone:L("miss")}}
  ></home-copilot-timeline>`}function nV(H,C,{decide:V,create:L,remove:e}){let r=c1(s1(H.language)),{status:t,automation_entity_id:M}=C;if(M){let i=i0(H,M);return i?[N2(r("edit"),i,"filled"),F(r("delete"),e)]:[]}return t!=="open"&&t!=="trial"?[F(r("reopen"),()=>V("open"),{look:"filled"})]:[F(r("create"),L,{look:"accent",icon:n5}),t==="open"?F(r("try"),()=>V("trial")):F(r("end_trial"),()=>V("open")),F(r("snooze"),()=>V("snoozed")),F(r("dismiss"),()=>V("dismissed"))]}function F6(H,C,V,L){let e=c1(s1(H.language)),{action:r,replay:t,trial:M,status:i}=C,o=i==="accepted";return I1({symbol:o?w(i5):Z5(H,r,m9),tone:o?"success":i==="open"||i==="trial"?void 0:"quiet",title:C.title,facts:aV(H,C),open:V,body:A`${t?A`<p class="secondary">${t.description}</p>`:m}
      <div class="evidence">
        <home-copilot-week-hours
          .hass=${H}
          .counts=${C.evidence.week_hours}
        ></home-copilot-week-hours>
        ${R6(H,"replay",t)}
      </div>
      ${M?[e1("info",M.description),R6(H,"trial",M)]:m}
      ${o?m:C.warnings.map(({message:a})=>e1("warning",a))}
      ${L2(e("yaml"),A`<pre tabindex="0">${C.automation_yaml}</pre>`)}
      ${L?A`<div class="wrap actions">${nV(H,C,L)}</div>`:m}`})}var E6=s(()=>{"use strict";z();_();G();r2();y7();i1();V1();a0();n0();o0();L3()});var B7,P1,D6=s(()=>{"use strict";z();_();Q();Y3();q();C0();G();g5();r2();e2();N1();i1();V1();o0();k6();B6();L3();E6();B7=5,P1=class extends x1{constructor(){super(...arguments);this.fill=!1;this.folder="open";this.showsAll=!1;this.created=[];this.inbox=new Y(this,{load:()=>P6(this.hass,this.language,this.folder,this.config.show??"all"),follows:["suggestions","findings","last_learned","news","graph_nodes"],inputs:()=>[this.folder,this.config.show]})}setConfig(V){let L=c1(b1()),{show:e="all",max_items:r=B7}=V;if(!P7.includes(e))throw new Error(L("bad_show"));if(!Number.isInteger(r)||r<1)throw new Error(L("bad_max_items"));super.setConfig(V)}getCardSize(){return 12}getGridOptions(){return{columns:12,rows:"auto",min_columns:9,min_rows:4}}get t(){return c1(this.language)}async send(V,L,e){let r=document.querySelector("home-assistant")??this;try{await N(this.hass,V,L),e&&W2(r,e.message,{text:this.common("undo"),action:()=>this.send(V,e.undo)})}catch(t){W2(r,z2(this.language,X(t)))}await this.inbox.reload(),await this.updateComplete,e&&!this.shadowRoot?.activeElement&&this.folderChip?.focus({preventScroll:!0})}decide({id:V,status:L},e){let r={message:this.t(`did_${e}`),undo:{suggestion_id:V,status:L}};return this.send("update_suggestion",{suggestion_id:V,status:e},r)}toggle({id:V,status:L}){let e=L==="dismissed",r={message:this.t(e?"did_open":"did_dismissed"),undo:{finding_id:V,undo:!e}};return this.send("dismiss_finding",{finding_id:V,undo:e},r)}async create(V){let L=this.withCreated(this.inbox.value?.suggestions??[]).findIndex(({id:t})=>t===V.id),e=await y6(this,V),r={place:L,suggestion:{...V,status:"accepted",until:null,automation_entity_id:e}};this.created=[...this.created,r].sort((t,M)=>t.place-M.place)}async delete(V){await w6(this.hass,V),this.created=this.created.filter(L=>L.suggestion.id!==V.id)}withCreated(V){let L=V.filter(({id:e})=>!this.created.some(r=>r.suggestion.id===e));for(let{place:e,suggestion:r}of this.created)L.splice(e,0,r);return L}turnTo(V){[this.folder,this.showsAll,this.created]=[V,!1,[]]}renderContent(){let{t:V,inbox:L}=this,e=T6.filter(r=>this.config.show!=="findings"||r==="open"||r==="dismissed");return A`<div
        class="wrap folders"
        role="group"
        aria-label=${V("folders")}
        ?hidden=${!!L.problem}
      >
        ${e.map(r=>V2(V(r),r===this.folder,()=>this.turnTo(r)))}
      </div>
      <div class="list">${L.render(r=>this.renderInbox(r))}</div>
      ${this.renderQuestion()}`}renderInbox({folder:V,findings:L,suggestions:e,note:r}){let{t,hass:M,isAdmin:i}=this,o=this.withCreated(e),a=L.length+o.length;if(!a)return V==="open"?C1(K4,t("empty_open"),r):C1(a9,t(`empty_${V}`));let n=this.showsAll||this.fill?a:this.config.max_items??B7,p=L.slice(0,Math.max(Math.floor(n/2),n-o.length)),d=o.slice(0,n-p.length);this.firstShown??=o[0]?.id;let x=(Z,h,u)=>h.length?A`<section aria-label=${Z}>
            <h3 ?hidden=${!L.length||!o.length}>${Z}</h3>
            <div class="divided">${m5(h,({id:O})=>O,u)}</div>
          </section>`:m;return A`<div class="sections">
        ${x(t("findings"),p,Z=>b6(M,Z,i?()=>this.toggle(Z):void 0))}
        ${x(t("suggestions"),d,Z=>this.renderSuggestion(Z,V))}
      </div>
      ${a>n?A`<footer>${F(this.common("show_more",{count:a-n}),()=>this.showsAll=!0)}</footer>`:m}
      ${i?m:A`<p class="padded small secondary">${t("read_only")}</p>`}`}renderSuggestion(V,L){let e={decide:t=>this.decide(V,t),create:()=>this.asking={to:"create",suggestion:V},remove:()=>this.asking={to:"delete",suggestion:V}},r=L==="open"&&V.id===this.firstShown;return F6(this.hass,V,r,this.isAdmin?e:void 0)}renderQuestion(){if(!this.asking)return m;let{t:V}=this,{to:L,suggestion:e}=this.asking;return A`<home-copilot-dialog
      .hass=${this.hass}
      heading=${V(`${L}_heading`)}
      confirm=${V(`${L}_confirm`)}
      ?danger=${L==="delete"}
      .action=${()=>this[L](e)}
      @closed=${()=>this.asking=void 0}
    >
      <p class="title">${e.title}</p>
      ${L==="create"?e.warnings.map(({message:r})=>e1("warning",r)):m}
      <p class="secondary">${V(`${L}_hint`)}</p>
    </home-copilot-dialog>`}};P1.styles=[x1.styles,h2,g`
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
      h3 {
        padding: 8px 16px 0;
        font-size: inherit;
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
    `],v([k({type:Boolean})],P1.prototype,"fill",2),v([y()],P1.prototype,"folder",2),v([y()],P1.prototype,"showsAll",2),v([y()],P1.prototype,"asking",2),v([y()],P1.prototype,"created",2),v([M1("[aria-pressed=true]")],P1.prototype,"folderChip",2),P1=v([v5("home-copilot-suggestions",H=>{let C=c1(H),V=P7.map(L=>({value:L,label:C(`show_${L}`)}));return{name:C("name"),description:C("description"),options:[{name:"show",label:C("option_show"),default:"all",selector:{select:{mode:"dropdown",options:V}}},{name:"max_items",label:C("option_max_items"),default:B7,selector:{number:{min:1,mode:"box"}}}]}})],P1)});function A1(H,C,V,L){return A`<ha-card role="region" aria-label=${H}>
    <div class="row">
      <h2 class="card-title grow">${H}</h2>
      <div class="section-action">${L}</div>
    </div>
    ${C?A`<p class="hint secondary">${C}</p>`:m} ${V}
  </ha-card>`}function f2(H,C,V,L){return A`<li class="item">
    ${H}
    <div class="grow">
      <p>${C}</p>
      <p class="small secondary">${V.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="row">${L}</div>
  </li>`}var d1,g2=s(()=>{"use strict";_();v1();d1=[W,g`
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
    label.stack {
      gap: 4px;
    }
  `]});var y5,A0=s(()=>{"use strict";V1();y5=H1({menu:"Sidebar toggle",settings:"Settings",graph:"Graph",suggestions:"Suggestions",ask:"Ask",habits:"Habits",documents:"Documents",zones:"Zones",data:"Stored data",range:"{first}–{last} of {total}",previous:"Previous page",next:"Next page",learning:"Still learning your home",empty:"Waiting for your home’s history",backfill:"Reading Home Assistant’s history: {share}",days:"{seen} of {wanted} days seen",missing:"Still missing",watching:"Possible habits, not proven yet ({count})"},{menu:"Seitenleiste umschalten",settings:"Einstellungen",graph:"Graph",suggestions:"Vorschläge",ask:"Fragen",habits:"Gewohnheiten",documents:"Dokumente",zones:"Zonen",data:"Daten",range:"{first}–{last} von {total}",previous:"Vorige Seite",next:"Nächste Seite",learning:"Ich lerne dein Zuhause noch kennen",empty:"Ich warte auf den Verlauf deines Zuhauses",backfill:"Der Verlauf von Home Assistant wird gelesen: {share}",days:"{seen} von {wanted} Tagen gesehen",missing:"Das fehlt noch",watching:"Mögliche Gewohnheiten, noch nicht belegt ({count})"})});function d0(H,C,V,L){if(V<=O2&&!C)return m;let e=y5(H),r=Math.min(C+O2,V);return A`<footer class="row" style="justify-content: flex-end">
    <span class="secondary" role="status">${e("range",{first:C+1,last:r,total:V})}</span>
    ${U(j4,e("previous"),()=>L(C-O2),C===0)}
    ${U(X4,e("next"),()=>L(C+O2),r===V)}
  </footer>`}var O2,_7=s(()=>{"use strict";z();_();G();A0();O2=20});var $6,N6=s(()=>{"use strict";V1();$6=H1({heading:"What is stored about my home",hint:"It is stored on your own machine. Nothing goes elsewhere, except to a model server that you set.",stored_events:"changes",stored_entities:"entities",stored_days:"days of history",stored_habits:"habits",stored_bytes:"on disk",retention:"Habits are learned from the last {learn} days, and changes are kept for {keep} days.",never:"Never stored: where people are beyond home or away, addresses, camera images, and your questions.",excluding:"To keep an entity, device or area out, give it the label aicp.rag.excluded.",excluded:["One excluded entity is hidden, and is erased after seven days.","{count} excluded entities are hidden, and are erased after seven days."],preferences:"Remembered preferences",things:"History in detail",areas:"Areas",devices:"Devices",entities:"Entities",search:"Search by name",no_match:"Nothing found",events:["{count} change","{count} changes"],habits:["{count} habit","{count} habits"],removed:"no longer in Home Assistant",forget:"Forget",forget_named:"Forget {name}",forget_heading:"Forget {name}?",forget_preference:"Forget this preference?",for_good:"This is erased at once, and cannot be undone. Home Assistant’s own history stays.",keep_learning:"Erase its past, and keep learning",keep_out:"Erase it, and keep it out from now on",everything:"Start afresh",everything_hint:"Erase all that is stored about your home. Learning then begins anew.",forget_everything:"Forget everything",everything_heading:"Forget everything?",understood:"I understand that all history, habits, decisions and documents are erased",forgotten:"Forgotten"},{heading:"Was über mein Zuhause gespeichert ist",hint:"Alles liegt auf deinem eigenen Rechner. Nichts geht nach außen, außer an einen Modellserver, den du einrichtest.",stored_events:"Änderungen",stored_entities:"Entitäten",stored_days:"Tage Verlauf",stored_habits:"Gewohnheiten",stored_bytes:"Speicherplatz",retention:"Gewohnheiten werden aus den letzten {learn} Tagen gelernt, Änderungen bleiben {keep} Tage gespeichert.",never:"Nie gespeichert: wo Personen sind (nur zu Hause oder unterwegs), Adressen, Kamerabilder und deine Fragen.",excluding:"Um eine Entität, ein Gerät oder einen Bereich auszuschließen, vergib das Label aicp.rag.excluded.",excluded:["Eine ausgeschlossene Entität ist verborgen und wird nach sieben Tagen gelöscht.","{count} ausgeschlossene Entitäten sind verborgen und werden nach sieben Tagen gelöscht."],preferences:"Gemerkte Vorlieben",things:"Der Verlauf im Einzelnen",areas:"Bereiche",devices:"Geräte",entities:"Entitäten",search:"Nach Namen suchen",no_match:"Nichts gefunden",events:["{count} Änderung","{count} Änderungen"],habits:["{count} Gewohnheit","{count} Gewohnheiten"],removed:"nicht mehr in Home Assistant",forget:"Vergessen",forget_named:"{name} vergessen",forget_heading:"{name} vergessen?",forget_preference:"Diese Vorliebe vergessen?",for_good:"Das wird sofort und endgültig gelöscht. Der Verlauf von Home Assistant selbst bleibt.",keep_learning:"Vergangenes löschen und weiter lernen",keep_out:"Löschen und künftig ausschließen",everything:"Neu anfangen",everything_hint:"Lösche alles, was über dein Zuhause gespeichert ist. Das Lernen beginnt dann von vorn.",forget_everything:"Alles vergessen",everything_heading:"Alles vergessen?",understood:"Mir ist klar, dass Verlauf, Gewohnheiten, Entscheidungen und Dokumente gelöscht werden",forgotten:"Vergessen"})});var R7,t2,I6=s(()=>{"use strict";z();_();Q();q();G();g5();L1();r2();e2();N1();i1();g2();_7();N6();R7={areas:{icon:F3,id:"area_id"},devices:{icon:T3,id:"device_id"},entities:{icon:R3,id:"entity_id"}},t2=class extends T{constructor(){super(...arguments);this.kind="areas";this.text="";this.offset=0;this.overview=new Y(this,{load:()=>N(this.hass,"overview",{include_entities:!0,language:this.language}),follows:["last_learned","graph_nodes"]})}get t(){return $6(this.language)}async forget({fields:V}){await N(this.hass,"forget",V),W2(this,this.t("forgotten")),this.offset=0,await this.overview.reload()}render(){let{t:V}=this,L=this.overview.value,e=F(V("forget_everything"),()=>this.erasure={heading:V("everything_heading"),fields:{everything:!0}},{look:"danger"});return A`${A1(V("heading"),V("hint"),this.overview.render(({stored:r})=>this.renderStored(r)))}
    ${L?.preferences.length?A1(V("preferences"),"",this.renderPreferences(L)):m}
    ${L?.forgettable?A1(V("things"),"",this.renderThings(L.forgettable[this.kind])):m}
    ${L&&this.isAdmin?A1(V("everything"),V("everything_hint"),A`<div class="tools">${e}</div>`):m}
    ${this.erasure?this.renderErasure(this.erasure):m}`}renderStored(V){let{t:L,formats:e}=this,r=(M,i)=>A`<div>
        <dt class="small secondary">${M}</dt>
        <dd>${i}</dd>
      </div>`;return A`<div class="tools stack">
      <dl>
        ${["events","entities","days","habits"].map(M=>r(L(`stored_${M}`),e.number(Math.round(V[M]))))}
        ${V.database_bytes===null?m:r(L("stored_bytes"),e.bytes(V.database_bytes))}
      </dl>
      <p>${L("retention",{learn:V.learn_days,keep:V.keep_days})} ${L("never")}</p>
      <p>
        ${L("excluding")}
        ${V.excluded_entities?L("excluded",{count:V.excluded_entities}):m}
      </p>
    </div>`}forgetButton(V,L){return this.isAdmin?U(a5,this.t("forget_named",{name:V}),()=>this.erasure=L):m}renderPreferences({preferences:V}){return A`<ul class="divided">
      ${V.map(({id:L,text:e,user:r,at:t})=>{let M={heading:this.t("forget_preference"),about:e,fields:{preference_ids:[L]}};return f2(w(J4),e,[r,this.formats.date(t)],this.forgetButton(e,M))})}
    </ul>`}renderThings(V){let{t:L,offset:e}=this,r=this.text.trim().toLowerCase(),t=V.filter(({name:M,entity_id:i=""})=>`${M} ${i}`.toLowerCase().includes(r));return A`<div class="wrap tools">
        ${Object.keys(R7).map(M=>V2(L(M),M===this.kind,()=>[this.kind,this.offset]=[M,0]))}
        ${x5(L("search"),M=>[this.text,this.offset]=[M,0])}
      </div>
      <ul class="divided">
        ${t.slice(e,e+O2).map(M=>this.renderThing(M))}
      </ul>
      ${t.length?m:C1(v2,L("no_match"))}
      ${d0(this.language,e,t.length,M=>this.offset=M)}`}renderThing(V){let{t:L}=this,{id:e}=R7[this.kind],{name:r,events:t,habits:M}=V,i=[e==="device_id"?this.hass.areas[V.area_id??""]?.name:V.entity_id,L("events",{count:t}),M>0&&L("habits",{count:M}),V.removed&&L("removed")],o={heading:L("forget_heading",{name:r}),about:i.filter(Boolean).join(" · "),fields:{[`${e}s`]:[V[e]],keep_learning:!0}};return f2(this.symbolOf(V),r,i,this.forgetButton(r,o))}symbolOf({entity_id:V,area_id:L}){let e=R7[this.kind].icon;if(V)return Z5(this.hass,{entity_id:V},e);let r=this.kind==="areas"&&this.hass.areas[L??""]?.icon;return r?A`<ha-icon .icon=${r}></ha-icon>`:w(e)}renderErasure(V){let{t:L}=this,{fields:e,isUnderstood:r=!1}=V,t=M=>A`<label class="row">
        <input
          type="radio"
          name="future"
          .checked=${e.keep_learning===M}
          @change=${()=>this.erasure={...V,fields:{...e,keep_learning:M}}}
        />
        ${L(M?"keep_learning":"keep_out")}
      </label>`;return A`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${V.heading}
      confirm=${L("forget")}
      ?incomplete=${e.everything&&!r}
      .action=${()=>this.forget(V)}
      @closed=${()=>this.erasure=void 0}
    >
      ${V.about?A`<p>${V.about}</p>`:m}
      ${"keep_learning"in e?[t(!0),t(!1)]:m}
      ${e.everything?A`<label class="row">
              <input
                type="checkbox"
                @change=${()=>this.erasure={...V,isUnderstood:!r}}
              />
              ${L("understood")}
            </label>`:m}
      <p class="secondary">${L("for_good")}</p>
    </home-copilot-dialog>`}};t2.styles=[d1,g`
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
      label input {
        flex: none;
        width: 18px;
        height: 18px;
        margin: 0 4px 0 0;
      }
    `],v([y()],t2.prototype,"kind",2),v([y()],t2.prototype,"text",2),v([y()],t2.prototype,"offset",2),v([y()],t2.prototype,"erasure",2),t2=v([D("home-copilot-data")],t2)});var z6,W6=s(()=>{x2();K3();X3();z6=p5(class extends c2{constructor(){super(...arguments),this.key=m}render(H,C){return this.key=H,C}update(H,[C,V]){return C!==this.key&&($2(H),this.key=C),V}})});var G6=s(()=>{W6()});var w5,F7=s(()=>{"use strict";_();q();i1();w5=class{constructor(C,V){this.host=C;this.send=V;this.submit=async C=>{C.preventDefault();let V=this.latest={};this.host.redraw();try{V.reply=await this.send()}catch(L){V.problem=X(L)}this.host.redraw()}}render(C){if(!this.latest)return m;let{reply:V,problem:L}=this.latest;return L?A`<div class="tools">${c5(this.host.language,L)}</div>`:V?C(V):u5(this.host.language)}}});var p1,e3=s(()=>{"use strict";V1();p1=H1({heading:"Documents",hint:"Manuals, invoices and notes. Questions are answered from them, with the page.",none:"No documents yet",none_hint:"An administrator can add manuals here.",pages:["{count} page","{count} pages"],remove:"Remove {file}",remove_heading:"Remove {file}?",remove_hint:"Answers no longer come from it. Your own copy of the file is not touched.",remove_confirm:"Remove",drop:"Drop files here",kinds:"PDF, Word, Markdown or text, up to {size} each",choose:"Choose files",add_heading:["Add this document?","Add these {count} documents?"],add_confirm:"Add",device:"About the device",no_device:"No particular device",collection:"Collection",sending:"Sending {file}",reading:"Reading {file}",embedding:"Indexing {file}",added:"{file} was added.",updated:"{file} was replaced by this version.",unchanged:"{file} is here already.",too_large:"{file} is larger than {size}.",search_heading:"Search",search:"Search the documents",search_confirm:"Search",not_found:"That is not in the documents.",nearest:"The nearest passages",check_heading:"Checklist",check_hint:"Tests the documents against a list of criteria, and shows the passage for each.",checklist:"Checklist",own_checklist:"Your own (YAML)",own_text:"The checklist as YAML",document:"Document",all_documents:"All documents",check:"Run",met:"Met",not_met:"Not met",undecided:"Cannot tell"},{heading:"Dokumente",hint:"Anleitungen, Rechnungen und Notizen. Fragen werden daraus beantwortet, mit Seitenangabe.",none:"Noch keine Dokumente",none_hint:"Administratoren können hier Anleitungen hinzufügen.",pages:["{count} Seite","{count} Seiten"],remove:"{file} entfernen",remove_heading:"{file} entfernen?",remove_hint:"Antworten kommen dann nicht mehr daraus. Deine eigene Datei bleibt unberührt.",remove_confirm:"Entfernen",drop:"Dateien hier ablegen",kinds:"PDF, Word, Markdown oder Text, je bis zu {size}",choose:"Dateien auswählen",add_heading:["Dieses Dokument hinzufügen?","Diese {count} Dokumente hinzufügen?"],add_confirm:"Hinzufügen",device:"Gehört zum Gerät",no_device:"Kein bestimmtes Gerät",collection:"Sammlung",sending:"{file} wird gesendet",reading:"{file} wird gelesen",embedding:"{file} wird indexiert",added:"{file} wurde hinzugefügt.",updated:"{file} wurde durch diese Fassung ersetzt.",unchanged:"{file} ist schon vorhanden.",too_large:"{file} ist größer als {size}.",search_heading:"Suche",search:"Dokumente durchsuchen",search_confirm:"Suchen",not_found:"Das steht nicht in den Dokumenten.",nearest:"Die ähnlichsten Stellen",check_heading:"Checkliste",check_hint:"Prüft die Dokumente anhand einer Liste von Kriterien und zeigt zu jedem die Stelle.",checklist:"Checkliste",own_checklist:"Eigene (YAML)",own_text:"Die Checkliste als YAML",document:"Dokument",all_documents:"Alle Dokumente",check:"Prüfen",met:"Erfüllt",not_met:"Nicht erfüllt",undecided:"Nicht feststellbar"})});function U6(H){return H===null?{word:"undecided",symbol:B3,tone:"quiet"}:H?{word:"met",symbol:i5,tone:"success"}:{word:"not_met",symbol:k3,tone:"error"}}var p0,y2,Q6=s(()=>{"use strict";z();_();Q();q();G();L1();r2();r0();g2();F7();e3();p0="";y2=class extends T{constructor(){super(...arguments);this.documentId="";this.ownText="";this.check=new w5(this,()=>N(this.hass,"check_documents",{checklist:this.checklist===p0?this.ownText:this.checklist,document:this.documentId||void 0,language:this.language}))}get checklist(){return this.picked??this.library.checklists[0]?.name??p0}render(){let V=p1(this.language),L=this.library.checklists.map(({name:t,title:M})=>[t,M]),e=this.library.documents.map(({document_id:t,file:M})=>[t,M]),r=A`<form class="wrap tools" @submit=${this.check.submit}>
        ${I2(V("checklist"),[...L,[p0,V("own_checklist")]],this.checklist,t=>this.picked=t)}
        ${I2(V("document"),[["",V("all_documents")],...e],this.documentId,t=>this.documentId=t)}
        ${this.checklist===p0?A`<textarea
                class="field"
                rows="8"
                required
                spellcheck="false"
                aria-label=${V("own_text")}
                placeholder=${V("own_text")}
                .value=${this.ownText}
                @input=${t=>this.ownText=t.target.value}
              ></textarea>`:m}
        <button class="button filled">${V("check")}</button>
      </form>
      ${this.check.render(({title:t,met:M,criteria:i})=>A`<h3 class="hint" role="status">${t}: ${V(U6(M).word)}</h3>
            <div class="divided">${i.map(o=>this.renderCriterion(o))}</div>`)}`;return A1(V("check_heading"),V("check_hint"),r)}renderCriterion({title:V,met:L,value:e,reason:r,sources:t}){let{word:M,symbol:i,tone:o}=U6(L);return I1({symbol:w(i),tone:o,title:V,facts:[p1(this.language)(M),e].filter(Boolean).join(" · "),body:A`<p>${r}</p>
        ${t.map(a=>S5(this.language,a))}`})}};y2.styles=[d1,h2,g`
      .tools textarea.field {
        flex-basis: 100%;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `],v([k({attribute:!1})],y2.prototype,"library",2),v([y()],y2.prototype,"picked",2),v([y()],y2.prototype,"documentId",2),y2=v([D("home-copilot-checklist")],y2)});var b5,q6=s(()=>{"use strict";_();Q();q();G();L1();r0();i1();g2();F7();e3();b5=class extends T{constructor(){super(...arguments);this.text="";this.search=new w5(this,()=>N(this.hass,"search_documents",{text:this.text}))}render(){let V=p1(this.language),L=A`<form class="wrap tools" @submit=${this.search.submit}>
        ${x5(V("search"),e=>this.text=e.trim())}
        <button class="button filled" ?disabled=${!this.text}>${V("search_confirm")}</button>
      </form>
      ${this.search.render(({results:e,found:r})=>{let t=A`<div class="stack">
          ${e.map(M=>S5(this.language,M))}
        </div>`;return A`<div class="stack tools">
          ${r?t:[e1("info",V("not_found")),e.length?L2(V("nearest"),t):m]}
        </div>`})}`;return A1(V("search_heading"),"",L)}};b5.styles=d1,v([y()],b5.prototype,"text",2),b5=v([D("home-copilot-document-search")],b5)});async function K6(H,C,V){let L=new FormData;for(let[o,a]of Object.entries(V))a&&L.append(o,a);L.append("file",C);let e=()=>Promise.reject(new a1("offline","")),r=await H.fetchWithAuth("/api/home_copilot/documents",{method:"POST",body:L}).catch(e);if(!r.headers.get("Content-Type")?.includes("json"))throw new a1("failed",`${r.status} ${r.statusText}`);let t=(await r.text().catch(e)).trim().split(`
`).at(-1)??"",{files:M,error:i}=JSON.parse(t);if(i)throw X(i);return M??e()}var j6=s(()=>{"use strict";q()});var AV,B1,X6=s(()=>{"use strict";z();_();Q();q();G();g5();L1();i1();g2();j6();e3();AV=1e3,B1=class extends T{constructor(){super(...arguments);this.chosen=[];this.outcomes=[];this.isDraggedOver=!1;this.fields={device_id:"",collection:""}}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.poll)}updated(){clearTimeout(this.poll),(this.sending||this.library.indexing.length)&&(this.poll=setTimeout(()=>this.dispatchEvent(new Event("stale")),AV))}choose(V){this.sending||([this.chosen,this.fields]=[[...V??[]],{device_id:"",collection:""}],this.picker.value="")}async sendAll(V){this.outcomes=[];for(let L of V)this.sending=L.name,this.outcomes=[...this.outcomes,...await this.send(L)];this.sending=void 0,this.dispatchEvent(new Event("stale"))}async send(V){let L=p1(this.language),{file_bytes:e}=this.library.limits;if(V.size>e)return[["error",L("too_large",{file:V.name,size:this.formats.bytes(e)})]];try{return(await K6(this.hass,V,this.fields)).flatMap(({status:r,error:t,warnings:M})=>[r==="failed"?["error",t?.message]:["info",L(r,{file:V.name})],...M.map(i=>["warning",i])])}catch(r){return[["error",`${V.name}: ${z2(this.language,X(r))}`]]}}onDrag(V){V.preventDefault(),this.isDraggedOver=V.type==="dragover",V.type==="drop"&&this.choose(V.dataTransfer?.files)}render(){let V=p1(this.language),{limits:L,indexing:e}=this.library,r=e.map(({file:t,step:M,done:i,total:o})=>({label:V(M,{file:t}),share:o&&i/o}));return this.sending&&!r.length&&r.push({label:V("sending",{file:this.sending}),share:null}),A`<div class="stack tools">
        <div
          class="drop wrap ${this.isDraggedOver?"over":""}"
          @dragover=${this.onDrag}
          @dragleave=${this.onDrag}
          @drop=${this.onDrag}
        >
          <span class="badge">${w(r9)}</span>
          <div class="grow">
            <p>${V("drop")}</p>
            <p class="small secondary">${V("kinds",{size:this.formats.bytes(L.file_bytes)})}</p>
          </div>
          ${F(V("choose"),()=>this.picker.click(),{look:"filled",disabled:!!this.sending})}
          <input
            type="file"
            hidden
            multiple
            accept=${L.extensions.join(",")}
            @change=${()=>this.choose(this.picker.files)}
          />
        </div>
        ${r.map(({label:t,share:M})=>A`<p class="row"><span class="spinner"></span>${t}</p>
              ${M===null?m:H0(t,M)}`)}
        <div class="stack" role="status" ?hidden=${!this.outcomes.length}>
          ${this.outcomes.map(t=>e1(...t))}
        </div>
      </div>
      ${this.chosen.length?this.renderQuestion():m}`}renderQuestion(){let V=p1(this.language),{chosen:L,fields:e,hass:r}=this,t=Object.values(r.devices).map(({id:M,name:i,name_by_user:o,area_id:a})=>{let n=[o??i,r.areas[a??""]?.name];return[M,n.filter(Boolean).join(" · ")]}).filter(([,M])=>M).sort(([,M],[,i])=>M.localeCompare(i));return A`<home-copilot-dialog
      .hass=${r}
      heading=${V("add_heading",{count:L.length})}
      confirm=${V("add_confirm")}
      .action=${()=>{this.sendAll(L)}}
      @closed=${()=>this.chosen=[]}
    >
      <p>${L.map(M=>M.name).join(", ")}</p>
      <label class="stack">
        <span class="small secondary">${V("device")}</span>
        ${I2(V("device"),[["",V("no_device")],...t],e.device_id,M=>e.device_id=M)}
      </label>
      <label class="stack">
        <span class="small secondary">${V("collection")}</span>
        <input
          class="field"
          list="collections"
          placeholder="default"
          @input=${M=>e.collection=M.target.value.trim()}
        />
      </label>
      <datalist id="collections">
        ${this.library.collections.map(({name:M})=>A`<option value=${M}></option>`)}
      </datalist>
    </home-copilot-dialog>`}};B1.styles=[d1,g`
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
    `],v([k({attribute:!1})],B1.prototype,"library",2),v([y()],B1.prototype,"chosen",2),v([y()],B1.prototype,"sending",2),v([y()],B1.prototype,"outcomes",2),v([y()],B1.prototype,"isDraggedOver",2),v([M1("[type=file]")],B1.prototype,"picker",2),B1=v([D("home-copilot-uploader")],B1)});var k5,Y6=s(()=>{"use strict";z();_();Q();G6();q();G();g5();L1();N1();i1();g2();Q6();q6();e3();X6();k5=class extends T{constructor(){super(...arguments);this.library=new Y(this,{load:()=>N(this.hass,"list_documents",{language:this.language}),follows:["graph_nodes"]})}async removeDocument({document_id:V}){await N(this.hass,"remove_document",{document:V}),await this.library.reload()}render(){let V=p1(this.language),{hass:L}=this,e=this.library.value,r=e?.documents.map(t=>t.document_id+t.indexed_at).join();return A`${A1(V("heading"),V("hint"),this.library.render(t=>this.renderLibrary(t)))}
    ${r?z6(r,A`<home-copilot-document-search .hass=${L}></home-copilot-document-search>
              <home-copilot-checklist .hass=${L} .library=${e}></home-copilot-checklist>`):m}
    ${this.doomed?this.renderRemoval(this.doomed):m}`}renderLibrary(V){let L=p1(this.language),e=A`<ul class="divided">
      ${V.documents.map(r=>this.renderDocument(r,V))}
    </ul>`;return this.isAdmin?A`<home-copilot-uploader
        .hass=${this.hass}
        .library=${V}
        @stale=${()=>this.library.reload()}
      ></home-copilot-uploader
      >${e}`:V.documents.length?e:C1(U4,L("none"),L("none_hint"))}renderDocument(V,{collections:L}){let e=p1(this.language),{file:r,pages:t}=V,M=[V.tied_to,L.length>1&&V.collection,t&&e("pages",{count:t}),this.formats.bytes(V.size_bytes),this.formats.date(V.indexed_at)],i=U(a5,e("remove",{file:r}),()=>this.doomed=V);return f2(w(V.type==="pdf"?e9:P3),r,M,this.isAdmin?i:m)}renderRemoval(V){let L=p1(this.language);return A`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${L("remove_heading",{file:V.file})}
      confirm=${L("remove_confirm")}
      .action=${()=>this.removeDocument(V)}
      @closed=${()=>this.doomed=void 0}
    >
      <p>${L("remove_hint")}</p>
    </home-copilot-dialog>`}};k5.styles=d1,v([y()],k5.prototype,"doomed",2),k5=v([D("home-copilot-documents")],k5)});function m0(H){return new Y(H,{load:()=>N(H.hass,"list_zones"),follows:["graph_nodes","graph_edges"]})}var E7=s(()=>{"use strict";q();N1()});var l0,J6=s(()=>{"use strict";V1();l0=H1({heading:"Habits",hint:"What your household does again and again, the most reliable first.",search:"Search habits",place:"Zone or area",everywhere:"Whole home",all:"All",active:"By hand",automated:"Automated",unconfirmed:"Unconfirmed",faded:"Faded",learn:"Learn now",learning:"Learning",none:"No habits yet",none_hint:"They appear here once something has happened often enough to be more than chance.",no_match:"No habit matches",tally:"{hits} of {chances} times ({share})",last_seen:"last on {date}",examples:"The latest chances",happened:"It happened",missed:"It did not"},{heading:"Gewohnheiten",hint:"Was in deinem Haushalt immer wieder geschieht, das Verlässlichste zuerst.",search:"Gewohnheiten durchsuchen",place:"Zone oder Bereich",everywhere:"Ganzes Zuhause",all:"Alle",active:"Von Hand",automated:"Automatisiert",unconfirmed:"Unbestätigt",faded:"Verblasst",learn:"Jetzt lernen",learning:"Lernt",none:"Noch keine Gewohnheiten",none_hint:"Sie erscheinen hier, sobald etwas zu oft geschehen ist, um Zufall zu sein.",no_match:"Keine Gewohnheit passt",tally:"{hits} von {chances} Mal ({share})",last_seen:"zuletzt am {date}",examples:"Die letzten Gelegenheiten",happened:"Es geschah",missed:"Es geschah nicht"})});var C8,dV,U2,H8=s(()=>{"use strict";z();_();Q();Y3();q();G();L1();r2();k7();e2();N1();i1();a0();n0();g2();_7();E7();J6();C8={active:void 0,automated:"success",unconfirmed:"quiet",faded:"quiet"},dV=250,U2=class extends T{constructor(){super(...arguments);this.filter={};this.isLearning=!1;this.zones=m0(this);this.listing=new Y(this,{load:()=>N(this.hass,"list_habits",{...this.filter,limit:O2,language:this.language}),follows:["habits","last_learned"],inputs:()=>this.filter})}narrowTo(V){this.filter={...this.filter,offset:0,...V}}search(V){clearTimeout(this.typing),this.typing=setTimeout(()=>this.narrowTo({text:V.trim()||void 0}),dV)}async learn(){this.isLearning=!0;let V=await N(this.hass,"learn").then(({summary:L})=>L,L=>z2(this.language,X(L)));this.isLearning=!1,W2(this,V)}render(){let V=l0(this.language),{zones:L=[],areas:e=[]}=this.zones.value??{},r=[["",V("everywhere")],...L.map(({zone_id:i,name:o})=>[i,o]),...e.map(({area_id:i,name:o})=>[i,o])],t=F(V(this.isLearning?"learning":"learn"),()=>this.learn(),{disabled:this.isLearning}),M=A`<div class="wrap tools">
        ${x5(V("search"),i=>this.search(i))}
        ${I2(V("place"),r,this.filter.zone_id??"",i=>this.narrowTo({zone_id:i||void 0}))}
      </div>
      ${this.listing.render(i=>this.renderListing(i))}`;return A1(V("heading"),V("hint"),M,this.isAdmin?t:m)}renderListing({habits:V,total:L,counts:e}){let r=l0(this.language),{status:t,text:M,zone_id:i,offset:o=0}=this.filter,a=Object.keys(C8).filter(n=>e[n]||n===t);return a.length?A`<div class="wrap hint">
        ${V2(r("all"),!t,()=>this.narrowTo({status:void 0}))}
        ${a.map(n=>V2(`${r(n)} (${e[n]})`,n===t,()=>this.narrowTo({status:n})))}
      </div>
      <div class="divided">
        ${m5(V,({id:n})=>n,n=>this.renderHabit(n))}
      </div>
      ${L?m:C1(v2,r("no_match"))}
      ${d0(this.language,o,L,n=>{this.narrowTo({offset:n}),this.scrollIntoView()})}`:M||i?C1(v2,r("no_match")):C1(p7,r("none"),r("none_hint"))}renderHabit(V){let L=l0(this.language),{hass:e,formats:r}=this,{action:t,evidence:M,status:i}=V,{hits:o,chances:a,last_seen:n}=M,p=[i!=="active"&&L(i),V.area,a>0&&L("tally",{hits:o,chances:a,share:r.percent(o/a)}),n&&L("last_seen",{date:r.date(n)})];return I1({symbol:Z5(e,t,p7),tone:C8[i],title:V.rule,facts:p.filter(Boolean).join(" · "),body:A`<div class="evidence">
          <home-copilot-week-hours .hass=${e} .counts=${M.week_hours}></home-copilot-week-hours>
          <home-copilot-timeline
            .hass=${e}
            .examples=${M.examples}
            .lanes=${{heading:L("examples"),followed:L("happened"),alone:L("missed")}}
          ></home-copilot-timeline>
        </div>
        <div class="wrap">${h5(e,M0(V))}</div>`})}};U2.styles=[d1,h2],v([y()],U2.prototype,"filter",2),v([y()],U2.prototype,"isLearning",2),U2=v([D("home-copilot-habits")],U2)});var T5,V8=s(()=>{"use strict";z();_();G();q();L1();r2();N1();V0();v1();Q();A0();T5=class extends T{constructor(){super(...arguments);this.open=!1;this.overview=new Y(this,{load:()=>N(this.hass,"overview",{language:this.language}),follows:["habits","last_learned","has_home"],inputs:()=>k1.condition?.backfill_percent})}render(){let V=this.overview.value?.learning;if(!V||V.state==="ready")return m;let L=y5(this.language),{days_observed:e,days_needed:r,missing:t,watching:M}=V,i=k1.condition?.backfill_percent,o=Math.round(e+r),[a,n]=typeof i=="number"?[L("backfill",{share:this.formats.percent(i/100)}),i/100]:[r>0&&L("days",{seen:Math.floor(e),wanted:o}),e/o],p=d=>A`<ul>
        ${d.map(x=>A`<li>${x}</li>`)}
      </ul>`;return A`<ha-card>
      ${I1({symbol:w(S9),title:L(V.state),facts:a?A`${a}${H0(a,n)}`:t[0]?.message,open:this.open,body:A`${V.seen.length?A`<p>${V.seen.join(" ")}</p>`:m}
        ${t.length?A`<div>
                <h4>${L("missing")}</h4>
                ${p(t.map(({message:d})=>d))}
              </div>`:m}
        ${M.length?L2(L("watching",{count:M.length}),p(M.map(d=>d.description))):m}`})}
    </ha-card>`}};T5.styles=[W,h2,g`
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
    `],v([k({type:Boolean})],T5.prototype,"open",2),T5=v([D("home-copilot-learning")],T5)});var r3,L8=s(()=>{"use strict";V1();r3=H1({heading:"Zones",hint:"A zone is a group of areas that you can ask about, and that has a mood of its own. Each floor is one.",none:"No zones yet",none_hint:"Add one here, or put your areas on floors in Home Assistant.",floor:"Floor",add:"Add zone",edit:"Edit {name}",delete:"Delete {name}",name:"Name",areas:"Areas",save:"Save",delete_heading:"Delete {name}?",delete_hint:"Its areas and their history stay.",delete_confirm:"Delete",taken:"There is a zone of this name already."},{heading:"Zonen",hint:"Eine Zone ist eine Gruppe von Bereichen, nach der du fragen kannst und die eine eigene Stimmung hat. Jede Etage ist eine.",none:"Noch keine Zonen",none_hint:"Füge hier eine hinzu, oder ordne deine Bereiche in Home Assistant Etagen zu.",floor:"Etage",add:"Zone hinzufügen",edit:"{name} bearbeiten",delete:"{name} löschen",name:"Name",areas:"Bereiche",save:"Speichern",delete_heading:"{name} löschen?",delete_hint:"Die Bereiche und ihr Verlauf bleiben erhalten.",delete_confirm:"Löschen",taken:"Eine Zone mit diesem Namen gibt es schon."})});var Q2,e8=s(()=>{"use strict";z();_();Q();q();G();g5();L1();i1();g2();E7();L8();Q2=class extends T{constructor(){super(...arguments);this.zones=m0(this)}async save({zone_id:V,name:L,areas:e}){await N(this.hass,"zones",{zone_id:V,name:L.trim(),areas:e}),await this.zones.reload()}render(){let V=r3(this.language),L=F(V("add"),()=>this.draft={name:"",areas:[]},{look:"filled",icon:n5}),e=this.zones.render(({zones:r,areas:t})=>r.length?A`<ul class="divided">
            ${r.map(M=>this.renderZone(M,t))}
          </ul>`:C1(m7,V("none"),V("none_hint")));return A`${A1(V("heading"),V("hint"),e,this.isAdmin&&this.zones.value?L:m)}
    ${this.draft?this.renderDraft(this.draft):m}
    ${this.doomed?this.renderDeletion(this.doomed):m}`}renderZone(V,L){let e=r3(this.language),{name:r}=V,t=L.filter(({area_id:i})=>V.areas.includes(i)).map(i=>i.name).join(", ");if(V.kind==="floor")return f2(w(_3),r,[e("floor"),t]);let M=[U(Z9,e("edit",{name:r}),()=>this.draft=V),U(a5,e("delete",{name:r}),()=>this.doomed=V)];return f2(w(m7),r,[t],this.isAdmin?M:m)}renderDraft(V){let L=r3(this.language),{zones:e=[],areas:r=[]}=this.zones.value??{},t=V.name.trim().toLowerCase(),M=e.some(a=>a.zone_id!==V.zone_id&&a.name.toLowerCase()===t),i=a=>{let n=V.areas.filter(p=>p!==a);this.draft={...V,areas:V.areas.includes(a)?n:[...n,a]}},o=e.find(a=>a.zone_id===V.zone_id);return A`<home-copilot-dialog
      .hass=${this.hass}
      heading=${o?L("edit",{name:o.name}):L("add")}
      confirm=${L("save")}
      ?incomplete=${!t||M||!V.areas.length}
      .action=${()=>this.save(V)}
      @closed=${()=>this.draft=void 0}
    >
      <label class="stack">
        <span class="small secondary">${L("name")}</span>
        <input
          class="field"
          .value=${V.name}
          @input=${a=>this.draft={...V,name:a.target.value}}
        />
      </label>
      ${M?e1("warning",L("taken")):m}
      <div role="group" aria-label=${L("areas")}>
        <h4>${L("areas")}</h4>
        <div class="wrap">
          ${r.map(a=>V2(a.name,V.areas.includes(a.area_id),()=>i(a.area_id)))}
        </div>
      </div>
    </home-copilot-dialog>`}renderDeletion(V){let L=r3(this.language);return A`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${L("delete_heading",{name:V.name})}
      confirm=${L("delete_confirm")}
      .action=${()=>this.save({...V,areas:[]})}
      @closed=${()=>this.doomed=void 0}
    >
      <p>${L("delete_hint")}</p>
    </home-copilot-dialog>`}};Q2.styles=d1,v([y()],Q2.prototype,"draft",2),v([y()],Q2.prototype,"doomed",2),Q2=v([D("home-copilot-zones")],Q2)});var r8,pV,mV,q2,t8=s(()=>{"use strict";z();_();Q();A6();g6();G();L1();e2();V0();v1();D6();I6();Y6();H8();V8();A0();e8();r8=["graph","suggestions","ask","habits","documents","zones","data"],pV=["graph","suggestions","habits"],mV="/config/integrations/integration/home_copilot",q2=class extends T{constructor(){super(...arguments);this.narrow=!1;this.onStatus=()=>this.redraw()}get tab(){return r8.find(V=>V===this.route?.path.split("/")[1])??"graph"}hassMatters(){return!0}disconnectedCallback(){super.disconnectedCallback(),k1.leave(this.onStatus)}updated(V){this.isConnected&&k1.listen(this.hass,this.onStatus),V.has("route")&&this.renderRoot.querySelector("[aria-current]")?.scrollIntoView({block:"nearest",inline:"center"})}render(){let V=y5(this.language),{hass:L,tab:e}=this,r=k1.condition?.status,t=r?r.suggestions+r.findings:0,M=this.narrow||L.dockedSidebar==="always_hidden";return A`<header>
        ${M?U(v9,V("menu"),()=>T1(this,"hass-toggle-menu")):m}
        <h1>Home CoPilot</h1>
        <nav aria-label="Home CoPilot">
          ${r8.map(i=>A`<a href="/home-copilot/${i}" aria-current=${i===e?"page":m}>
                ${V(i)}${i==="suggestions"&&t?A` <span class="count">${t}</span>`:m}
              </a>`)}
        </nav>
        ${this.isAdmin?A`<a class="icon-button" href=${mV} aria-label=${V("settings")} title=${V("settings")}
                >${w(Y4)}</a
              >`:m}
      </header>
      <main class=${e}>
        <div class="page">
          <home-copilot-learning
            .hass=${L}
            ?open=${e!=="graph"}
            ?hidden=${!pV.includes(e)}
          ></home-copilot-learning>
          ${a6(this.renderPage())}
        </div>
      </main>`}renderPage(){let{hass:V}=this;switch(this.tab){case"graph":return A`<home-copilot-brain-graph .hass=${V}></home-copilot-brain-graph>`;case"suggestions":return A`<home-copilot-suggestions fill .hass=${V}></home-copilot-suggestions>`;case"ask":return A`<home-copilot-ask fill .hass=${V}></home-copilot-ask>`;case"habits":return A`<home-copilot-habits .hass=${V}></home-copilot-habits>`;case"documents":return A`<home-copilot-documents .hass=${V}></home-copilot-documents>`;case"zones":return A`<home-copilot-zones .hass=${V}></home-copilot-zones>`;case"data":return A`<home-copilot-data .hass=${V}></home-copilot-data>`}}};q2.styles=[W,g`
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
        color: inherit;
        text-decoration: none;
        white-space: nowrap;
        opacity: 0.75;
        outline-offset: -2px;
      }
      nav a:hover,
      nav a[aria-current] {
        opacity: 1;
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
    `],v([k({type:Boolean,reflect:!0})],q2.prototype,"narrow",2),v([k({attribute:!1})],q2.prototype,"route",2),q2=v([D("home-copilot-panel")],q2)});function g1(H){return"from"in H}function z1({habit:H,type:C}){return!!H||C==="reads"||C==="controls"}function P5(H,C){return H.from===C?H.to:H.from}function m1(H){return H.type==="entity"||H.type==="automation"?H.id:void 0}function B5(H){return m1(H)?.split(".")[0]}function o1(H,C){let V=new Map;for(let L of H){let e=C(L);V.get(e)?.push(L)||V.set(e,[L])}return V}function t3(H,C){return lV.compare(H.name,C.name)}function sV(H){let C=H.links.filter(({type:L,from:e})=>L==="controls"&&e===H),V=new Set(C.map(({to:L})=>L.area));return V.size===1?[...V][0]:void 0}var M8,lV,s0,n1=s(()=>{"use strict";M8=["learned","inferred","explicit"];lV=new Intl.Collator(void 0,{numeric:!0});s0=class{constructor(C){this.habits=[];this.byKey=new Map;let V=C.nodes.map(r=>({...r,links:[],ties:new Set}));for(let r of V)this.byKey.set(r.key,r);let L=[];for(let[r,t,M,i,o]of C.edges){let[a,n]=[V[r],V[t]];if(!a||!n)continue;a.ties.add(n.key),M==="belongs_to"&&(n.type==="area"||n.type==="device")&&(a[n.type]=n);let p={type:M,from:a,to:n,origin:i,confidence:o};a.type==="pattern"||n.type==="pattern"?L.push(p):this.addEdge(p)}let e=[...o1(L,({from:r,to:t})=>r.type==="pattern"?r:t)];e.sort(([r],[t])=>(t.strength??0)-(r.strength??0));for(let[r,t]of e)this.addHabit(r,t);for(let r of V)r.type==="automation"&&(r.area??=sV(r));this.nodes=V.filter(r=>r.type!=="pattern").sort(t3)}find(C){return this.byKey.get(C??"")}ofType(C){return this.nodes.filter(V=>V.type===C)}addEdge(C){let{type:V,from:L,to:e}=C,r={edge:{source:L.key,type:V,target:e.key}},t=V==="reads"?{from:e,to:L}:{};this.add({...C,...t,key:`${L.key} ${V} ${e.key}`,subject:r})}addHabit(C,V){let L=V.find(({type:t,from:M})=>t==="triggers"&&M===C);if(!L)return;let e=V.find(({to:t})=>t===C)?.from??C,r={...L,from:e,key:C.key,habit:C,subject:{node:C.key}};C.area=L.to.area,this.habits.push(this.add(r));for(let{type:t,to:M}of V)t==="correlates"&&this.add({...r,type:t,from:M,key:`${C.key} ${M.key}`})}add(C){this.byKey.set(C.key,C);for(let V of new Set([C.from,C.to]))V.links.push(C);return C}}});function i8(H){return H.toLowerCase().normalize("NFKD").replace(/\p{M}/gu,"").replaceAll("ß","ss").replace(/([aou])e/g,"$1")}function vV(H,C,V){return C==="pattern"?H.type==="entity":C?H.type===C||`domain:${B5(H)??""}`===C:!!m1(H)||V&&H.type!=="device"&&H.type!=="area"}function xV(H){return i8([H.name,m1(H),H.area?.name,H.device?.name].join(" "))}function o8(H,C){let{type:V,zone:L,mood:e,time:r,hiddenOrigins:t}=C,M=i8(C.text).split(/\s+/).filter(Boolean),i=h=>M.every(u=>h.includes(u)),o=h=>[e,r].every(u=>!u||h.ties.has(u)),a=h=>!t.includes(h.origin),n=new Set(H.nodes.filter(h=>vV(h,V,M.length>0)&&(!L||h.area?.key===L||h.area?.ties.has(L))&&(!M.length||i(xV(h))))),p=H.habits.filter(h=>a(h)&&h.habit&&o(h.habit)&&(n.has(h.from)||n.has(h.to))),d=new Set(p.flatMap(({from:h,to:u})=>[h,u])),x=[...n].filter(h=>d.has(h)||V!=="pattern"&&o(h)),Z=x.flatMap(h=>h.type==="automation"?h.links:[]);return{nodes:x,habits:p,automations:[...new Set(Z)].filter(h=>z1(h)&&!h.habit&&a(h)),isNarrowed:M.length>0||i3.some(h=>C[h])}}var M3,i3,o3=s(()=>{"use strict";n1();M3={text:"",type:"",zone:"",mood:"",time:"",hiddenOrigins:[]},i3=["type","zone","mood","time"]});function $7(H,C){let V=ZV[C.sun??C.key];return V?`mdi:${V}`:(C.type==="area"?H.areas[C.id]?.icon:void 0)??void 0}function a8(H){let C=H.shadowRoot?.querySelector("ha-icon, ha-svg-icon, path");return C?C.getAttribute("d")??a8(C):void 0}var uV,cV,D7,ZV,v0,N7=s(()=>{"use strict";z();n1();uV=40,cV=250,D7={entity:R3,automation:h9,pattern:A7,device:T3,area:F3,zone:_3,mood:L9,time:A7,cap:w9,tag:d9,user:W4,document:P3},ZV={sunrise:"weather-sunset-up",sunset:"weather-sunset-down","mood:relax":"sofa-single-outline","mood:focus":"bullseye","mood:active":"run","mood:sleep":"sleep","mood:away":"home-export-outline","time:morning":"weather-sunset-up","time:day":"weather-sunny","time:evening":"weather-sunset-down","time:night":"weather-night","time:weekday":"calendar-week","time:weekend":"calendar-weekend"};v0=class{constructor(C,V){this.workshop=C;this.onLoaded=V;this.outlines=new Map}of(C,V){return(V&&this.real(C,V))??this.path(V?D7[V.type]:V9)}path(C){let V=this.outlines.get(C)??new Path2D(C);return this.outlines.set(C,V),V}real(C,V){let L=$7(C,V);if(L)return this.load(L,"ha-icon",{icon:L});let e=C.states[m1(V)??""];if(!e)return;let{entity_id:r,state:t,attributes:M}=e,{icon:i,platform:o,translation_key:a}=C.entities[r]??{},n=[r.split(".")[0],M.device_class,i??M.icon,a&&o,a].join(),p=M.device_class==="battery"?Math.round(parseFloat(t)/10):"",d=/\d/.test(t)?p:t,x=this.load(`${n},${d}`,"ha-state-icon",{hass:C,stateObj:e})??this.outlines.get(n);return this.outlines.set(n,x),x}load(C,V,L){return this.outlines.has(C)||(this.outlines.set(C,void 0),this.watch(C,Object.assign(document.createElement(V),L))),this.outlines.get(C)}async watch(C,V){this.workshop.append(V);for(let L=0;L<cV&&!this.outlines.get(C);L++){await new Promise(r=>setTimeout(r,uV));let e=a8(V);e&&this.outlines.set(C,this.path(e))}V.remove(),this.outlines.get(C)&&this.onLoaded()}}});var hV,u0,x0,c0=s(()=>{"use strict";hV=new Set(["off","closed","idle","standby","locked","docked","disarmed","not_home","unknown","below_horizon"]),u0={learned:{width:2.75,dash:[]},inferred:{width:2,dash:[5,4]},explicit:{width:1.25,dash:[]}},x0=class{constructor(C){this.colours=new Map;this.style=getComputedStyle(C),this.font=this.style.fontFamily}colour(...C){let V=C.join(),L=this.colours.get(V)??C.map(e=>this.style.getPropertyValue(`--${e}`)).find(Boolean)??"gray";return this.colours.set(V,L),L}ofState({entity_id:C,state:V,attributes:L}){let e=C.split(".")[0]??"";return V==="unavailable"?this.colour("state-unavailable-color"):hV.has(V)||/\d/.test(V)?this.colour("copilot-resting"):this.colour(`state-${e}-${L.device_class??""}-${V}-color`,`state-${e}-${V}-color`,`state-${e}-active-color`,V==="on"?"state-active-color":"copilot-resting")}}});function _5(H,C){let[V,L]=[$7(H,C),H.states[m1(C)??""]];return V?A`<ha-icon class="icon" .icon=${V}></ha-icon>`:L?A`<ha-state-icon class="icon" .hass=${H} .stateObj=${L}></ha-state-icon>`:w(D7[C.type])}function K2(H){let{width:C,dash:V}=u0[H];return A`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path
      d="M1.5 12h21"
      stroke-width=${C}
      stroke-dasharray=${V.join(" ")}
      style="stroke: var(--copilot-${H})"
    ></path>
  </svg>`}function j2(H,C,V,L,e=!1){return A`<li>
    <button type="button" class="item" aria-current=${e} @click=${t=>T1(t.currentTarget,"graph-select",H)}>
      ${C}
      <span class="grow">${V} <span class="caption small secondary">${L}</span></span>
    </button>
  </li>`}var Z0,h0=s(()=>{"use strict";_();G();e2();N7();n1();c0();Z0=g`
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
`});function fV(H,C,V){let L=[...new Set(C.ofType("entity").map(B5))].map((t="")=>({key:`domain:${t}`,name:H.localize(`component.${t}.entity_component._.name`)||t})),e=SV.filter(t=>C.ofType(t).length),r=(t,M)=>M.flatMap(i=>C.find(`${t}:${i}`)??[]);return{type:[L.sort(t3),["pattern",...e].map(t=>({key:t,name:V(`all_${t}`)}))].reverse(),zone:[C.ofType("zone"),C.ofType("area")],mood:[r("mood",I7)],time:[r("time",z7)]}}function n8(H,C,V,L,e){let r=fV(H,C,e);return i3.map(t=>{let M=({key:o,name:a})=>A`<option value=${o} .selected=${o===V[t]}>${a}</option>`,i=o=>L({[t]:o.target.value});return A`<label class="choice"
      ><select class="field ${V[t]?"set":""}" aria-label=${e(`filter_${t}`)} @change=${i}>
        ${M({key:"",name:e(`any_${t}`)})}
        ${r[t].map(o=>o.length?A`<hr />
                ${o.map(M)}`:m)}</select
      >${w(x9)}</label
    >`})}function A8({hiddenOrigins:H},C,V){return A`<div class="legend" role="group" aria-label=${V("legend")}>
    ${M8.map(L=>{let e=H.filter(M=>M!==L),r=e.length===H.length,t=()=>C({hiddenOrigins:r?[...e,L]:e});return A`<button
        type="button"
        class="small"
        aria-pressed=${r}
        title=${V(`${L}_hint`)}
        @click=${t}
      >
        ${K2(L)}${V(L)}
      </button>`})}
  </div>`}var I7,z7,SV,d8,W7=s(()=>{"use strict";z();_();G();o3();n1();h0();I7=["relax","focus","active","sleep","away"],z7=["morning","day","evening","night","weekday","weekend"],SV=["automation","device","document","user","tag","cap","mood","time","zone"];d8=g`
  .choice {
    display: flex;
    flex: 1 1 130px;
    align-items: center;
    min-width: 0;
  }
  .choice .icon {
    margin-inline: -30px 6px;
    color: var(--secondary-text-color);
    pointer-events: none;
  }
  select.field {
    flex: 1;
    width: 0;
    padding-inline-end: 28px;
    text-overflow: ellipsis;
    appearance: none;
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
`});function m8(H,C){for(let L of["view","mood","time"]){let e=p8[L];if(H[L]&&!e.includes(H[L]))throw new Error(C("bad_choice",{name:L,choices:e.join(", ")}))}let V=H.max_habits??S0;if(!Number.isInteger(V)||V<0||V>G7)throw new Error(C("bad_count",{most:G7}))}function l8({zone:H,mood:C,time:V},L){let e=String(H??"").trim().toLowerCase(),r=[...L.ofType("zone"),...L.ofType("area")],t=r.find(({id:M})=>M===e)??r.find(({name:M})=>M.toLowerCase()===e);if(!(e&&!t))return{...M3,zone:t?.key??"",mood:C?`mood:${C}`:"",time:V?`time:${V}`:""}}function s8(H){let C=V=>({select:{mode:"dropdown",options:p8[V].map(L=>({value:L,label:H(`option_${L}`)}))}});return[{name:"view",label:H("opens_as"),selector:C("view"),default:"graph"},{name:"zone",label:H("filter_zone"),helper:H("zone_helper"),selector:{text:{}}},{name:"mood",label:H("filter_mood"),selector:C("mood")},{name:"time",label:H("filter_time"),selector:C("time")},{name:"max_habits",label:H("max_habits"),selector:{number:{min:0,max:G7,mode:"box"}},default:S0}]}var gV,S0,G7,p8,v8=s(()=>{"use strict";W7();o3();gV=["graph","list"],S0=20,G7=100,p8={view:gV,mood:I7,time:z7}});function Z1(H,C){return Math.hypot(H.x-C.x,H.y-C.y)}function R5(H,C,V){return{x:H.x+(C.x-H.x)*V,y:H.y+(C.y-H.y)*V}}function X2({x:H,y:C},V,L){return{x:H+Math.cos(V)*L,y:C+Math.sin(V)*L}}function a3(H,C){return Math.atan2(C.y-H.y,C.x-H.x)}function n3(H,{x:C,y:V}){return C>=H.x&&C<=H.x+H.width&&V>=H.y&&V<=H.y+H.height}function w2(H,C){return H.x<C.x+C.width&&C.x<H.x+H.width&&H.y<C.y+C.height&&C.y<H.y+H.height}function _1(H,C=0){let[V,L]=[H.map(({x:t})=>t),H.map(({y:t})=>t)],[e,r]=[Math.min(...V)-C,Math.min(...L)-C];return{x:e,y:r,width:Math.max(...V)+C-e,height:Math.max(...L)+C-r}}function f0(H,C){let V=C.map((L,e)=>{let r=C[e-1]??L,t=(H.x-r.x)*(L.x-r.x)+(H.y-r.y)*(L.y-r.y),M=Math.max(0,Math.min(1,t/(Z1(r,L)**2||1)));return Z1(H,R5(r,L,M))});return Math.min(...V)}var b2=s(()=>{"use strict"});function A3(H,C){let V=L=>{let e=x8.indexOf(B5(L)??"");return L.minor?100:e<0?x8.length:e};return V(H)-V(C)}function u8(H,C,V){let L={nodes:new Set,links:[]},e=d=>{let x=new Set([...L.nodes,...d.flatMap(({from:Z,to:h})=>[Z,h])]);x.size>C||(L.nodes=x,L.links.push(...d))},r=d=>d.habit?.status==="automated",t=H.habits.filter(d=>!r(d)).slice(0,V);for(let d of t)e([d]);let M=o1(H.automations,({type:d,from:x,to:Z})=>d==="reads"?Z:x),i=[...o1(H.nodes,d=>d.area)],o=H.isNarrowed||i.length<C/2;for(let d of o?M.values():[])(H.isNarrowed||d.length<=OV)&&e(d);let a=new Set(L.links.filter(({type:d})=>d==="controls").map(({to:d})=>d)),n=H.habits.filter(d=>r(d)&&!a.has(d.to));for(let d of n.slice(0,V-t.length))e([d]);let p=i.filter(([d])=>H.isNarrowed||d!==void 0||i.length===1).map(([,d])=>d.filter(x=>H.isNarrowed||!x.minor).sort(A3));for(let d=0;p.some(x=>d<x.length);d++){let x=p.flatMap(Z=>Z[d]??[]).filter(Z=>!L.nodes.has(Z));if(L.nodes.size+x.length>C)break;for(let Z of x)L.nodes.add(Z)}return L}var OV,x8,U7=s(()=>{"use strict";n1();OV=4,x8=["light","climate","media_player","cover","lock","switch","fan","vacuum","binary_sensor","sensor"]});function F5(H){return H.area?.key??(m1(H)??H.moment??H.type==="device"?"no_area":H.type)}function g0(H,C,V){let L=H.ofType("zone").filter(r=>r.floor),e=({area:r})=>{let t=L.findIndex(M=>r?.ties.has(M.key));return t>=0?t:L.length+(r?0:1)};return[...o1(C,F5)].map(([r,t])=>{let[{area:M,type:i}]=t;return{key:r,area:M,nodes:t,name:M?.name??V(r==="no_area"?r:`all_${i}`)}}).sort((r,t)=>e(r)-e(t)||t3(r,t))}function O0({name:H,area:C,moment:V}){let L=`${C?.name??""} `.toLowerCase(),e=C&&H.toLowerCase().startsWith(L)?H.slice(L.length):"";return V??(/^\p{L}/u.test(e)?e.charAt(0).toUpperCase()+e.slice(1):H)}var y0=s(()=>{"use strict";n1()});function b0(H){return H?.moment?yV:d3}function k0(H){let C=H.label.length*wV,V=w0*(C>H.labelWidth||H.caption?2:1),L=Math.min(H.labelWidth,C),e=H.labelAbove?H.y-H.radius-3-V:H.y+H.radius+3;return{x:H.x-L/2,y:e,width:L,height:V}}function c8(H,C){let V=L=>C.some(({box:e,points:r})=>w2(e,L)&&r.some(t=>n3(L,t)));return new Set(H.filter(L=>V(k0(L))).map(({key:L})=>L))}function Q7(H,C,V){let L;for(let e of H){let r=C(e);r<V&&([L,V]=[e,r])}return L}function Z8({dots:H,lines:C,rooms:V},L,e){let r=n=>Z1(n,L)-n.radius,t=Q7(H,r,0);if(t)return{dot:t};let M=C.filter(({box:n})=>n3(n,L)),i=Q7(M,({points:n})=>f0(L,n),e);if(i)return{line:i};let o=Q7(H,r,e)??H.find(n=>n3(k0(n),L));if(o)return{dot:o};let a=V.find(n=>n3(n,L));return a&&{room:a}}var d3,yV,E5,wV,w0,M2,k2=s(()=>{"use strict";b2();d3=20,yV=14,E5=120,wV=6.2,w0=14,M2=38});function h8(H,C,V,L){return e=>{let r=1-e,t=M=>r**3*H[M]+3*r*e*(r*C[M]+e*V[M])+e**3*L[M];return{x:t("x"),y:t("y")}}}function f8(H,C){if(H===C){let e=r=>X2(H,r,H.radius+56);return PV.map(r=>[h8(H,e(r-.6),e(r+.6),C),0])}let[V,L]=[a3(H,C)-Math.PI/2,Math.max(1,Z1(H,C)/260)];return TV.map(e=>{let r=t=>X2(R5(H,C,t),V,e*L);return[h8(H,r(.22),r(.78),C),Math.abs(e)*D5.bend]})}function S8(H,C,V){let L=.5;for(let e=0;e<12;e++){let r=(V+L)/2;Z1(H(r),C)<C.radius+bV?V=r:L=r}return L}function g8(H,C,V){let[L,e]=[S8(H,C,0),S8(H,V,1)],r=Math.max(16,Math.min(80,Math.round(Z1(C,V)/$5)));return Array.from({length:r+1},(t,M)=>H(L+(e-L)*M/r))}function O8(H,C){let V=new Map(C.map(e=>[e.node,e]));return[...o1(H,({from:e,to:r})=>[e.key,r.key].sort().join()).values()].flatMap(e=>{let[r,t]=[V.get(e[0]?.from),V.get(e[0]?.to)];return r&&t?{from:r,to:t,links:e}:[]})}function y8(H,{from:C,to:V,links:L}){let e=Math.min(kV,1.6*Math.min(C.radius,V.radius)/(L.length-1));return L.map((r,t)=>{let M=(t-(L.length-1)/2)*e,o=g8(a=>X2(H(a),a3(H(a),H(a+.01))+Math.PI/2,M),C,V);return{link:r,points:r.from===C.node?o:o.reverse(),box:_1(o,24)}})}function w8(H,C){return O8(H,C).flatMap(V=>f8(V.from,V.to).slice(0,1).flatMap(([L])=>y8(L,V)))}function b8(H,C,V){let L=new q7;for(let{x:e,y:r,name:t}of V)L.raise({x:e+10,y:r+10,width:24+t.length*7,height:M2-20},D5.text);for(let e of C)L.raise(_1([e],e.radius),D5.dot),L.raise(k0(e),D5.text);return O8(H,C).flatMap(e=>{let{from:r,to:t}=e,M=n=>[r,t].some(p=>Z1(n,p)<p.radius*1.5),i=n=>Math.min(L.at(n),M(n)?D5.line:1/0),{curve:o}=f8(r,t).map(([n,p])=>({curve:n,cost:g8(n,r,t).reduce((d,x)=>d+i(x),p)})).reduce((n,p)=>p.cost<n.cost?p:n),a=y8(o,e);for(let n of a.flatMap(({points:p})=>p))L.raise(_1([n],$5/2),D5.line);return a})}var $5,bV,kV,TV,PV,D5,q7,K7=s(()=>{"use strict";b2();n1();k2();$5=6,bV=3,kV=13,TV=[0,14,-14,30,-30,48,-48,68,-68,92,-92],PV=[-.3,-2.85,-1.57],D5={dot:12,text:4,line:1.5,bend:.06};q7=class{constructor(){this.costs=new Map}at({x:C,y:V}){return this.costs.get(this.cell(C,V))??0}raise(C,V){for(let L=C.x;L<=C.x+C.width;L+=$5)for(let e=C.y;e<=C.y+C.height;e+=$5)this.costs.set(this.cell(L,e),Math.max(V,this.at({x:L,y:e})))}cell(C,V){return Math.round(V/$5)*4096+Math.round(C/$5)}}});function T0(H){return[...H.links].sort((C,V)=>Number(z1(V))-Number(z1(C))||V.confidence-C.confidence||A3(P5(C,H),P5(V,H)))}function p3(H,C){return H.moment?C("routine"):(H.type==="entity"?H.area?.name:void 0)??C(H.type)}function P8(H,C,V,L,e){let r=o1(C,E=>P5(E,H)),t=[...r.keys()].filter(E=>E!==H),M=Math.max(8,Math.min(18,Math.floor((L.width+L.height)/75))),i=t.length>M?M-1:M,o=V%Math.ceil(t.length/i||1)*i,a=t.slice(o,o+i),n=o1(a,E=>{let O1=r.get(E)?.find(z1);return O1?O1.to===H?"before":"after":"around"}),[p=[],d=[],x=[]]=[n.get("before"),n.get("after"),n.get("around")],Z=x.splice(Math.ceil(x.length/2));a.length<t.length&&Z.push(void 0);let h=[...d,...Z,...p,...x],u=Math.max(_V,h.length*k8/(2*Math.PI)),O=Math.max(1/T8,Math.min(T8,L.width/L.height)),[$,J]=d.length||!p.length?[(d.length-1)/2,0]:[Z.length+(p.length-1)/2,Math.PI],K=h.map((E,O1)=>{let q1=J+2*Math.PI*(O1-$)/h.length,K1=Math.sin(q1)*u*Math.max(1,1/O),M5={x:Math.cos(q1)*u*Math.max(1,O),y:K1,radius:b0(E),labelWidth:k8,labelAbove:K1<-u/3};return E?{...M5,key:E.key,node:E,label:E.type==="entity"||E.moment?O0(E):E.name,caption:p3(E,e)}:{...M5,key:"more",label:e("more",{count:t.length-a.length})}});K.push({x:0,y:0,key:H.key,node:H,radius:BV,label:H.name,labelWidth:E5});let P=_1(K,RV);return{rooms:[],dots:K,lines:w8(C,K),crossed:new Set([H.key]),bounds:P,start:P}}var BV,_V,k8,T8,RV,j7=s(()=>{"use strict";b2();U7();n1();y0();K7();k2();BV=30,_V=112,k8=94,T8=1.7,RV=56});var i2,P0=s(()=>{"use strict";V1();i2=H1({card_name:"Home CoPilot brain graph",card_description:"Your rooms and devices, and the habits that link them.",empty:"Nothing to show yet",empty_hint:"The picture appears as soon as Home CoPilot has met your devices.",no_match:"Nothing matches",clear:"Clear search and filters",no_habits:"no habit learned yet",some_habits:["{shown} of 1 habit","{shown} of {count} habits"],things:["1 item","{count} items"],habits:["1 habit","{count} habits"],picture:"A picture of the home: {summary}. The list view holds the same.",search:"Search",filters:"Filters",as_list:"Show as a list",as_graph:"Show as a picture",back:"Back to the home",zoom_in:"Zoom in",zoom_out:"Zoom out",show_all:"Show everything",more:"{count} more",no_area:"No area",filter_type:"Type",filter_zone:"Zone",filter_mood:"Mood",filter_time:"Time of day",any_type:"All types",any_zone:"All zones",any_mood:"All moods",any_time:"All times",legend:"Legend",learned:"Learned",learned_hint:"Seen in your history",inferred:"Inferred",inferred_hint:"A guess, or an imported rule that is not borne out yet",explicit:"Explicit",explicit_hint:"Set up in Home Assistant, as an automation is",details:"Details",evidence:"Evidence",before:"What comes before",after:"What follows",hops:"{count} steps away",links:"Links",link:"Link",ends:"Involved",more_info:"More info",routine:"Routine",entity:"Entity",all_entity:"Entities",automation:"Automation",all_automation:"Automations",pattern:"Habit",all_pattern:"Habits",device:"Device",all_device:"Devices",area:"Area",all_area:"Areas",zone:"Zone",all_zone:"Zones",mood:"Mood",all_mood:"Moods",time:"Time",all_time:"Times",cap:"Capability",all_cap:"Capabilities",tag:"Label",all_tag:"Labels",user:"User",all_user:"Users",document:"Document",all_document:"Documents",opens_as:"Opens as",zone_helper:"The name of a zone, floor or area. Empty shows the whole home.",max_habits:"Most habits in the first picture",option_graph:"Picture",option_list:"List",option_relax:"Relax",option_focus:"Focus",option_active:"Active",option_sleep:"Sleep",option_away:"Away",option_morning:"Morning",option_day:"Daytime",option_evening:"Evening",option_night:"Night",option_weekday:"Workdays",option_weekend:"Weekend",bad_choice:"{name} must be one of {choices}.",bad_count:"max_habits must be a whole number from 0 to {most}.",unknown_zone:"No zone or area is called “{name}”, so the whole home is shown."},{card_name:"Home CoPilot Wissensgraph",card_description:"Deine Räume und Geräte und die Gewohnheiten, die sie verbinden.",empty:"Noch nichts zu zeigen",empty_hint:"Das Bild erscheint, sobald Home CoPilot deine Geräte kennt.",no_match:"Nichts gefunden",clear:"Suche und Filter zurücksetzen",no_habits:"noch keine Gewohnheit gelernt",some_habits:["{shown} von 1 Gewohnheit","{shown} von {count} Gewohnheiten"],things:["1 Eintrag","{count} Einträge"],habits:["1 Gewohnheit","{count} Gewohnheiten"],picture:"Ein Bild des Zuhauses: {summary}. Die Listenansicht enthält dasselbe.",search:"Suchen",filters:"Filter",as_list:"Als Liste zeigen",as_graph:"Als Bild zeigen",back:"Zurück zum Zuhause",zoom_in:"Vergrößern",zoom_out:"Verkleinern",show_all:"Alles zeigen",more:"{count} weitere",no_area:"Ohne Bereich",filter_type:"Typ",filter_zone:"Zone",filter_mood:"Stimmung",filter_time:"Tageszeit",any_type:"Alle Typen",any_zone:"Alle Zonen",any_mood:"Alle Stimmungen",any_time:"Alle Zeiten",legend:"Legende",learned:"Gelernt",learned_hint:"In deinem Verlauf gesehen",inferred:"Vermutet",inferred_hint:"Eine Annahme oder eine importierte, noch unbestätigte Regel",explicit:"Festgelegt",explicit_hint:"In Home Assistant eingerichtet, etwa als Automation",details:"Details",evidence:"Belege",before:"Was davor geschieht",after:"Was folgt",hops:"{count} Schritte entfernt",links:"Verbindungen",link:"Verbindung",ends:"Beteiligt",more_info:"Weitere Infos",routine:"Routine",entity:"Entität",all_entity:"Entitäten",automation:"Automation",all_automation:"Automationen",pattern:"Gewohnheit",all_pattern:"Gewohnheiten",device:"Gerät",all_device:"Geräte",area:"Bereich",all_area:"Bereiche",zone:"Zone",all_zone:"Zonen",mood:"Stimmung",all_mood:"Stimmungen",time:"Zeit",all_time:"Zeiten",cap:"Fähigkeit",all_cap:"Fähigkeiten",tag:"Label",all_tag:"Labels",user:"Benutzer",all_user:"Benutzer",document:"Dokument",all_document:"Dokumente",opens_as:"Öffnet als",zone_helper:"Der Name einer Zone, einer Etage oder eines Bereichs. Leer zeigt das ganze Zuhause.",max_habits:"Höchstzahl der Gewohnheiten im ersten Bild",option_graph:"Bild",option_list:"Liste",option_relax:"Entspannen",option_focus:"Konzentration",option_active:"Aktiv",option_sleep:"Schlafen",option_away:"Abwesend",option_morning:"Morgen",option_day:"Tag",option_evening:"Abend",option_night:"Nacht",option_weekday:"Werktage",option_weekend:"Wochenende",bad_choice:"{name} muss einer dieser Werte sein: {choices}.",bad_count:"max_habits muss eine ganze Zahl von 0 bis {most} sein.",unknown_zone:"Keine Zone und kein Bereich heißt „{name}“, daher ist das ganze Zuhause zu sehen."})});var X7,T2,B8=s(()=>{"use strict";z();_();Q();q();G();L1();e2();N1();i1();v1();n0();j7();n1();h0();P0();X7=12,T2=class extends T{constructor(){super(...arguments);this.linksShown=X7;this.detail=new Y(this,{load:async()=>{let{selected:V,language:L}=this,e=g1(V)?V.subject:{node:V.key};return{key:V.key,...await N(this.hass,"graph_detail",{...e,language:L})}},follows:["graph_edges","last_learned"],inputs:()=>this.selected.key})}get t(){return i2(this.language)}focus(){this.updateComplete.then(()=>this.heading?.focus())}hassMatters(V){let L=(g1(this.selected)?void 0:m1(this.selected))??"";return super.hassMatters(V)||V.states[L]!==this.hass.states[L]}willUpdate(V){V.get("selected")?.key!==this.selected.key&&V.has("selected")&&([this.linksShown,this.scrollTop]=[X7,0])}render(){let{selected:V}=this,[L,e,r]=g1(V)?this.linkHeading(V):this.nodeHeading(V);return A`<header class="row">
        <span class="badge">${L}</span>
        <div class="grow">
          <h3 tabindex="-1">${e}</h3>
          <p class="small secondary">${r}</p>
        </div>
        ${U(k3,this.common("close"),()=>T1(this,"graph-select"))}
      </header>
      ${this.detail.render(t=>t.key===V.key?this.content(t):u5(this.language))}`}nodeHeading(V){let L=V.type==="entity"?this.hass.states[V.id]:void 0,e=[p3(V,this.t),L&&this.hass.formatEntityState(L)];return[_5(this.hass,V),V.name,e.filter(Boolean).join(" · ")]}linkHeading({habit:V,origin:L,confidence:e}){return[K2(L),this.t(V?"pattern":"link"),this.certainty(L,e)]}certainty(V,L){let e=this.t(V);return V==="explicit"?e:`${e} · ${this.formats.percent(L)}`}content({title:V,evidence:L,entity_id:e,habit:r,before:t,after:M}){let{selected:i,t:o}=this;return A`<div class="evidence stack">
        ${g1(i)?A`<p class="claim">${V}</p>`:m}
        <ul class="secondary" aria-label=${o("evidence")}>
          ${L.map(a=>A`<li>${a}</li>`)}
        </ul>
        ${r?.evidence.week_hours.length?A`<home-copilot-week-hours
                .hass=${this.hass}
                .counts=${r.evidence.week_hours}
              ></home-copilot-week-hours>`:m}
        <div>${this.wayToHomeAssistant(e)}</div>
      </div>
      ${this.section(o("before"),[...t].reverse().map(a=>this.step(a)))}
      ${this.section(o("after"),M.map(a=>this.step(a)))}
      ${g1(i)?this.ends(i):this.links(i)}`}wayToHomeAssistant(V){let{selected:L,t:e}=this;if(V&&this.hass.states[V])return F(e("more_info"),()=>e0(this,V),{look:"filled",icon:c9});if(g1(L)||!this.isAdmin)return m;let r=encodeURIComponent(L.id);return L.type==="area"&&L.id in this.hass.areas?N2(e("more_info"),`/config/areas/area/${r}`):L.type==="device"&&L.id in this.hass.devices?N2(e("more_info"),`/config/devices/device/${r}`):m}step({key:V,description:L,source_type:e,confidence:r,hops:t}){let M=t>1?` · ${this.t("hops",{count:t})}`:"";return j2(V,K2(e),L,this.certainty(e,r)+M)}ends({from:V,to:L}){let r=[...new Set([V,L])].filter(t=>!t.moment).map(t=>j2(t.key,_5(this.hass,t),t.name,p3(t,this.t)));return this.section(this.t("ends"),r)}links(V){let L=T0(V).filter(M=>!z1(M)||M.type==="correlates"||V.type==="automation"&&!M.habit),e=L.slice(0,this.linksShown).map(M=>{let i=P5(M,V),o=`${p3(i,this.t)} · ${this.certainty(M.origin,M.confidence)}`;return j2(M.key,_5(this.hass,i),i.name,o)}),r=L.length-e.length,t=r?F(this.t("more",{count:r}),()=>this.linksShown+=4*X7):m;return[this.section(this.t("links"),e),t]}section(V,L){return L.length?A`<section>
          <h4>${V}</h4>
          <ul>
            ${L}
          </ul>
        </section>`:m}};T2.styles=[W,Z0,g`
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
    `],v([k({attribute:!1})],T2.prototype,"selected",2),v([y()],T2.prototype,"linksShown",2),v([M1("h3")],T2.prototype,"heading",2),T2=v([D("home-copilot-graph-details")],T2)});function $V(H,C){let V=Math.max(...H);for(let L=Math.min(1,V);L<=V;L++)if(m3(H.map(e=>B0(e,L)+o2))-o2<=C)return{counts:H,depth:L}}function E8(H,C){let V=[{rows:[],cost:0}];for(let L=1;L<=H.length;L++)for(let e=L-1;e>=0;e--){let[r,t]=[V[e],$V(H.slice(e,L),C)];if(!r||!t)break;let M=1-m3(t.counts.map(o=>B0(o,t.depth)))/C,i=r.cost+R8(t)+o2+EV*M**2;i<(V[L]?.cost??1/0)&&(V[L]={rows:[...r.rows,t],cost:i})}return V[H.length]?.rows??[]}function NV(H,C){let[V,L]=[H.width-2*Y7,H.height-M2],e=Math.floor(V/a2.width+.01),r=J7(C,e),t=J7(C,r),M=Math.min(E5,V/t-6);return Array.from({length:t*r},(i,o)=>{let a=Math.floor(o/t),n=o%t,p=H.y+M2+(a+.5)*L/r-a2.height/2;return{x:H.x+Y7+(n+.5)*V/t,y:p+d3+4,labelWidth:M}})}function D8(H,C){return DV.map(L=>H4(C,L)).find(({width:L,height:e})=>F8(E8(H,L))<=e)}function H4({width:H,height:C},V){return{width:Math.max(_8,H/V),height:C/V}}function $8(H,{width:C,height:V}){let L=E8(H.map(({nodes:i})=>i.length),C),e=m3(L.map(({depth:i})=>i))*a2.height,r=Math.max(1,Math.min(FV,1+(V-F8(L))/(e||1/0))),t=[],M=0;for(let{counts:i,depth:o}of L){let a=M2+o*a2.height*r,n=(C-o2*(i.length-1))/m3(i.map(d=>B0(d,o))),p=0;for(let d of H.slice(t.length,t.length+i.length)){let x=d.nodes.length,Z={x:p,y:M,width:B0(x,o)*n,height:a};t.push({...d,box:Z,places:NV(Z,x)}),p+=Z.width+o2}M+=a+o2}return{rooms:t,height:Math.max(0,M-o2)}}var a2,o2,Y7,_8,FV,EV,C4,DV,m3,J7,B0,R8,F8,N8=s(()=>{"use strict";k2();a2={width:84,height:80},o2=8,Y7=4,_8=150,FV=1.45,EV=4,C4=.8,DV=[1.2,1.1,1,.95,.9,.85,C4],m3=H=>H.reduce((C,V)=>C+V,0),J7=(H,C)=>Math.ceil(H/Math.max(1,C)),B0=(H,C)=>Math.max(_8,J7(H,C)*a2.width+2*Y7),R8=({depth:H})=>M2+H*a2.height,F8=H=>m3(H.map(C=>R8(C)+o2))-o2});function UV(H,C,V){let L=e=>e!==H&&e!==C&&f0(e,[H,C])<d3;return Z1(H,C)+V4.blocked*V.filter(L).length+(H.x===C.x?V4.vertical:H.x>C.x?V4.leftwards:0)}function QV(){let H=1;return C=>C[(H=H*48271%2147483647)%C.length]}function I8(H,C){let V=new L4(C);for(let{nodes:L,places:e}of H)e.forEach((r,t)=>V.put(L[t],r));for(let{nodes:L,places:e}of H)V.improve(L,e);return V.seats}var IV,zV,V4,WV,GV,L4,z8=s(()=>{"use strict";b2();n1();k2();IV=250,zV=12e3,V4={blocked:140,vertical:70,leftwards:8},WV=60,GV=90;L4=class{constructor(C){this.seats=new Map;this.occupants=new Map;this.costs=new Map;let V=C.flatMap(L=>[L.from,L.to].map(e=>[e,L]));this.linksOf=o1(V,([L])=>L)}put(C,V){C&&this.seats.set(C,V),this.occupants.set(V,C)}improve(C,V){let[L,e]=[C.filter(i=>this.linksOf.has(i)),QV()],r=V.length>WV?0:L.length*Math.min(IV,zV/this.linksOf.size);for(let i=0;i<r;i++){let[o,a]=[e(L),e(V)],n=o&&this.seats.get(o);if(!n||!a)return;let p=this.occupants.get(a),d=()=>this.cost(o,V)+this.cost(p,V),x=d()+GV*Math.max(0,1-1.3*i/r);this.swap(n,a),d()>=x&&this.swap(n,a)}let t=V.filter(i=>!L.some(o=>this.seats.get(o)===i)),M=C.filter(i=>!this.linksOf.has(i));t.forEach((i,o)=>this.put(M[o],i))}swap(C,V){let[L,e]=[this.occupants.get(C),this.occupants.get(V)];this.put(L,V),this.put(e,C)}cost(C,V){let L=0;for(let[,e]of(C&&this.linksOf.get(C))??[]){let[r,t]=[this.seats.get(e.from),this.seats.get(e.to)];if(!r||!t)continue;let M=this.costs.get(r)??new Map,i=M.get(t)??UV(r,t,V);this.costs.set(r,M.set(t,i)),L+=i}return L}}});function G8(H,C){let V=new Set(H),[L,e]=[o1(C,([t])=>t),o1(C,([,t])=>t)],r=t=>V.delete(t)?[...(e.get(t)??[]).flatMap(([M])=>r(M)),t,...(L.get(t)??[]).flatMap(([,M])=>r(M))]:[];return H.flatMap(r)}function YV(H,C,V,L,e){let r=({nodes:n})=>n.filter(p=>V.nodes.has(p)).length,M=g0(H,new Set([...C.nodes,...V.nodes]),e).sort((n,p)=>Math.sign(r(p))-Math.sign(r(n))),i=new Map(M.map(n=>[n.key,n])),o=V.links.map(({from:n,to:p})=>[F5(n),F5(p)]),a=G8([...i.keys()],o).flatMap(n=>i.get(n)??[]);return{...V,groups:a,size:D8(a.map(r),L)}}function JV(H,C,V,L,e){let r=(M,i)=>YV(H,C,u8(C,M,i),L,e);if(C.isNarrowed)return r(W8,Math.max(V,W8/4));let t=Math.max(qV,KV*L.width*L.height/(a2.width*a2.height));for(let M of jV){let i=r(t*M,V);if(i.size)return i}return r(t,V)}function U8(H,C,V,L,e){let r=JV(H,C,V.mostHabits,L,e),t=r.size??H4(L,C4),M=P=>V.openRooms.has(F5(P)),i=new Set([...r.nodes,...C.nodes.filter(M)]),o=({from:P,to:E})=>(M(P)||M(E))&&i.has(E)&&(i.has(P)||!!P.moment),a=[...C.habits,...C.automations].filter(o),n=[...new Set([...r.links,...a])].slice(0,XV);for(let{from:P}of n)i.add(P);let p=o1(i,F5),d=n.map(({from:P,to:E})=>[P,E]),x=r.groups.map(P=>({group:P,nodes:G8((p.get(P.key)??[]).sort(A3),d)})),Z=$8(x,t),h=Z.rooms.map(({box:P,group:{key:E,name:O1,area:q1,nodes:K1}})=>({...P,key:E,name:O1,area:q1,more:K1.filter(M5=>!i.has(M5)).length,isOpen:V.openRooms.has(E)})),u=new Set(C.nodes),O=[...I8(Z.rooms,n)].map(([P,E])=>({...E,key:P.key,node:P,radius:b0(P),label:O0(P),faint:!u.has(P)&&!P.moment})),$={x:0,y:0,width:t.width,height:Z.height},J={...$,height:Math.min(Z.height,t.height)},K=b8(n,O,h);return{rooms:h,dots:O,lines:K,crossed:c8(O,K),bounds:$,start:J}}var qV,KV,jV,W8,XV,Q8=s(()=>{"use strict";N8();U7();n1();y0();K7();k2();z8();qV=14,KV=.5,jV=[1,.85,.7,.55],W8=200,XV=200});var _0,q8=s(()=>{"use strict";o3();j7();Q8();n1();_0=class{constructor(C,V,L){this.current=C;this.filter=V;this.mostHabits=L;this.openRooms=new Set}get graph(){return this.current}set graph(C){this.current=C,this.cachedMatches=this.cachedShot=this.tappedRoom=void 0}get matches(){return this.cachedMatches??=o8(this.graph,this.filter)}get selected(){return this.graph.find(this.selectedKey)}get middle(){let C=this.graph.find(this.focus?.key);return C&&!g1(C)?C:void 0}shot(C){return this.cachedShot??=this.middle?this.focusShot(this.middle,C):this.homeShot(C)}change(C){this.filter={...this.filter,...C},C.hiddenOrigins||(this.openRooms=new Set,this.goHome()),this.graph=this.current}select(C,V){let L=this.graph.find(C);if(this.selectedKey=L?.key,L&&!g1(L))this.centre({key:L.key,page:0});else if(L&&!V(L)){let e=this.middle===L.from?L.from:L.to;this.centre({key:e.key,page:0,first:L.key})}}goHome(){this.selectedKey=void 0,this.centre(void 0)}back(){this.middle&&this.selected&&this.selected!==this.middle?this.selectedKey=this.middle.key:this.goHome()}tap(C){let V=L=>this.select(L,()=>!0);!C||"room"in C&&this.selected?this.back():"line"in C?V(C.line.link.key):"dot"in C?C.dot.node?V(C.dot.key):this.focus&&this.centre({...this.focus,page:this.focus.page+1}):C.room.more||C.room.isOpen?this.toggle(C.room.key):C.room.area&&V(C.room.key)}toggle(C){this.openRooms=new Set(this.openRooms),this.openRooms.delete(C)||this.openRooms.add(C),this.tappedRoom=C,this.cachedShot=void 0}centre(C){JSON.stringify(C)!==JSON.stringify(this.focus)&&(this.cachedShot=this.tappedRoom=void 0),this.focus=C}homeShot(C){let{graph:V,matches:L,mostHabits:e,openRooms:r}=this;return{subject:JSON.stringify({...this.filter,hiddenOrigins:void 0}),isHome:!0,room:this.tappedRoom,layOut:t=>U8(V,L,{mostHabits:e,openRooms:r},t,C)}}focusShot(C,V){let{page:L=0,first:e}=this.focus??{},r=T0(C).filter(t=>t.key===e||!this.filter.hiddenOrigins.includes(t.origin)).sort((t,M)=>+(M.key===e)-+(t.key===e));return{subject:C.key,isHome:!1,layOut:t=>P8(C,r,L,t,V)}}}});var R0,n2,K8=s(()=>{"use strict";z();_();Q();G();L1();v1();y0();h0();P0();R0=25,n2=class extends T{constructor(){super(...arguments);this.asked={}}render(){let V=i2(this.language),{nodes:L,habits:e,isNarrowed:r}=this.found,t=o=>j2(o.key,K2(o.origin),o.habit?.name??"",`${V(o.origin)} · ${this.formats.percent(o.confidence)}`,o===this.selected),M=o=>j2(o.key,_5(this.hass,o),o.name,void 0,o===this.selected),i=r&&L.length<=4*R0;return[e.length?this.section("habits",V("all_pattern"),e,t,!0):m,g0(this.graph,L,V).map(o=>this.section(o.key,o.name,o.nodes,M,i))]}section(V,L,e,r,t){let M=this.asked[V]??(t?R0:0),i=a=>()=>this.asked={...this.asked,[V]:a},o=i2(this.language)("more",{count:e.length-M});return A`<section>
      <h3>
        <button type="button" class="item" aria-expanded=${M>0} @click=${i(M?0:R0)}>
          <span class="grow">${L}</span>
          <span class="small secondary">${e.length}</span>
          ${w(M?b3:o5)}
        </button>
      </h3>
      <ul>
        ${e.slice(0,M).map(r)}
      </ul>
      ${M&&M<e.length?F(o,i(M+4*R0)):m}
    </section>`}};n2.styles=[W,Z0,g`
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
    `],v([k({attribute:!1})],n2.prototype,"graph",2),v([k({attribute:!1})],n2.prototype,"found",2),v([k({attribute:!1})],n2.prototype,"selected",2),v([y()],n2.prototype,"asked",2),n2=v([D("home-copilot-graph-list")],n2)});function l3(H){var C=H+="",V=C.indexOf(":");return V>=0&&(C=H.slice(0,V))!=="xmlns"&&(H=H.slice(V+1)),j8.hasOwnProperty(C)?{space:j8[C],local:H}:H}function CL(H){return function(){var C=this.ownerDocument,V=this.namespaceURI;return V===e4&&C.documentElement.namespaceURI===e4?C.createElement(H):C.createElementNS(V,H)}}function HL(H){return function(){return this.ownerDocument.createElementNS(H.space,H.local)}}function X8(H){var C=l3(H);return(C.local?HL:CL)(C)}function VL(){}function E0(H){return H==null?VL:function(){return this.querySelector(H)}}function LL(H){typeof H!="function"&&(H=E0(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=new Array(t),i,o,a=0;a<t;++a)(i=r[a])&&(o=H.call(i,i.__data__,a,r))&&("__data__"in i&&(o.__data__=i.__data__),M[a]=o);return new h1(L,this._parents)}function eL(H){return H==null?[]:Array.isArray(H)?H:Array.from(H)}function rL(){return[]}function t4(H){return H==null?rL:function(){return this.querySelectorAll(H)}}function tL(H){return function(){return eL(H.apply(this,arguments))}}function ML(H){typeof H=="function"?H=tL(H):H=t4(H);for(var C=this._groups,V=C.length,L=[],e=[],r=0;r<V;++r)for(var t=C[r],M=t.length,i,o=0;o<M;++o)(i=t[o])&&(L.push(H.call(i,i.__data__,o,t)),e.push(i));return new h1(L,e)}function M4(H){return function(){return this.matches(H)}}function Y8(H){return function(C){return C.matches(H)}}function oL(H){return function(){return iL.call(this.children,H)}}function aL(){return this.firstElementChild}function nL(H){return this.select(H==null?aL:oL(typeof H=="function"?H:Y8(H)))}function dL(){return Array.from(this.children)}function pL(H){return function(){return AL.call(this.children,H)}}function mL(H){return this.selectAll(H==null?dL:pL(typeof H=="function"?H:Y8(H)))}function lL(H){typeof H!="function"&&(H=M4(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=[],i,o=0;o<t;++o)(i=r[o])&&H.call(i,i.__data__,o,r)&&M.push(i);return new h1(L,this._parents)}function J8(H){return new Array(H.length)}function sL(){return new h1(this._enter||this._groups.map(J8),this._parents)}function F0(H,C){this.ownerDocument=H.ownerDocument,this.namespaceURI=H.namespaceURI,this._next=null,this._parent=H,this.__data__=C}function vL(H){return function(){return H}}function xL(H,C,V,L,e,r){for(var t=0,M,i=C.length,o=r.length;t<o;++t)(M=C[t])?(M.__data__=r[t],L[t]=M):V[t]=new F0(H,r[t]);for(;t<i;++t)(M=C[t])&&(e[t]=M)}function uL(H,C,V,L,e,r,t){var M,i,o=new Map,a=C.length,n=r.length,p=new Array(a),d;for(M=0;M<a;++M)(i=C[M])&&(p[M]=d=t.call(i,i.__data__,M,C)+"",o.has(d)?e[M]=i:o.set(d,i));for(M=0;M<n;++M)d=t.call(H,r[M],M,r)+"",(i=o.get(d))?(L[M]=i,i.__data__=r[M],o.delete(d)):V[M]=new F0(H,r[M]);for(M=0;M<a;++M)(i=C[M])&&o.get(p[M])===i&&(e[M]=i)}function cL(H){return H.__data__}function ZL(H,C){if(!arguments.length)return Array.from(this,cL);var V=C?uL:xL,L=this._parents,e=this._groups;typeof H!="function"&&(H=vL(H));for(var r=e.length,t=new Array(r),M=new Array(r),i=new Array(r),o=0;o<r;++o){var a=L[o],n=e[o],p=n.length,d=hL(H.call(a,a&&a.__data__,o,L)),x=d.length,Z=M[o]=new Array(x),h=t[o]=new Array(x),u=i[o]=new Array(p);V(a,n,Z,h,u,d,C);for(var O=0,$=0,J,K;O<x;++O)if(J=Z[O]){for(O>=$&&($=O+1);!(K=h[$])&&++$<x;);J._next=K||null}}return t=new h1(t,L),t._enter=M,t._exit=i,t}function hL(H){return typeof H=="object"&&"length"in H?H:Array.from(H)}function SL(){return new h1(this._exit||this._groups.map(J8),this._parents)}function fL(H,C,V){var L=this.enter(),e=this,r=this.exit();return typeof H=="function"?(L=H(L),L&&(L=L.selection())):L=L.append(H+""),C!=null&&(e=C(e),e&&(e=e.selection())),V==null?r.remove():V(r),L&&e?L.merge(e).order():e}function gL(H){for(var C=H.selection?H.selection():H,V=this._groups,L=C._groups,e=V.length,r=L.length,t=Math.min(e,r),M=new Array(e),i=0;i<t;++i)for(var o=V[i],a=L[i],n=o.length,p=M[i]=new Array(n),d,x=0;x<n;++x)(d=o[x]||a[x])&&(p[x]=d);for(;i<e;++i)M[i]=V[i];return new h1(M,this._parents)}function OL(){for(var H=this._groups,C=-1,V=H.length;++C<V;)for(var L=H[C],e=L.length-1,r=L[e],t;--e>=0;)(t=L[e])&&(r&&t.compareDocumentPosition(r)^4&&r.parentNode.insertBefore(t,r),r=t);return this}function yL(H){H||(H=wL);function C(n,p){return n&&p?H(n.__data__,p.__data__):!n-!p}for(var V=this._groups,L=V.length,e=new Array(L),r=0;r<L;++r){for(var t=V[r],M=t.length,i=e[r]=new Array(M),o,a=0;a<M;++a)(o=t[a])&&(i[a]=o);i.sort(C)}return new h1(e,this._parents).order()}function wL(H,C){return H<C?-1:H>C?1:H>=C?0:NaN}function bL(){var H=arguments[0];return arguments[0]=this,H.apply(null,arguments),this}function kL(){return Array.from(this)}function TL(){for(var H=this._groups,C=0,V=H.length;C<V;++C)for(var L=H[C],e=0,r=L.length;e<r;++e){var t=L[e];if(t)return t}return null}function PL(){let H=0;for(let C of this)++H;return H}function BL(){return!this.node()}function _L(H){for(var C=this._groups,V=0,L=C.length;V<L;++V)for(var e=C[V],r=0,t=e.length,M;r<t;++r)(M=e[r])&&H.call(M,M.__data__,r,e);return this}function RL(H){return function(){this.removeAttribute(H)}}function FL(H){return function(){this.removeAttributeNS(H.space,H.local)}}function EL(H,C){return function(){this.setAttribute(H,C)}}function DL(H,C){return function(){this.setAttributeNS(H.space,H.local,C)}}function $L(H,C){return function(){var V=C.apply(this,arguments);V==null?this.removeAttribute(H):this.setAttribute(H,V)}}function NL(H,C){return function(){var V=C.apply(this,arguments);V==null?this.removeAttributeNS(H.space,H.local):this.setAttributeNS(H.space,H.local,V)}}function IL(H,C){var V=l3(H);if(arguments.length<2){var L=this.node();return V.local?L.getAttributeNS(V.space,V.local):L.getAttribute(V)}return this.each((C==null?V.local?FL:RL:typeof C=="function"?V.local?NL:$L:V.local?DL:EL)(V,C))}function CC(H){return H.ownerDocument&&H.ownerDocument.defaultView||H.document&&H||H.defaultView}function zL(H){return function(){this.style.removeProperty(H)}}function WL(H,C,V){return function(){this.style.setProperty(H,C,V)}}function GL(H,C,V){return function(){var L=C.apply(this,arguments);L==null?this.style.removeProperty(H):this.style.setProperty(H,L,V)}}function UL(H,C,V){return arguments.length>1?this.each((C==null?zL:typeof C=="function"?GL:WL)(H,C,V??"")):Y2(this.node(),H)}function Y2(H,C){return H.style.getPropertyValue(C)||CC(H).getComputedStyle(H,null).getPropertyValue(C)}function QL(H){return function(){delete this[H]}}function qL(H,C){return function(){this[H]=C}}function KL(H,C){return function(){var V=C.apply(this,arguments);V==null?delete this[H]:this[H]=V}}function jL(H,C){return arguments.length>1?this.each((C==null?QL:typeof C=="function"?KL:qL)(H,C)):this.node()[H]}function HC(H){return H.trim().split(/^|\s+/)}function i4(H){return H.classList||new VC(H)}function VC(H){this._node=H,this._names=HC(H.getAttribute("class")||"")}function LC(H,C){for(var V=i4(H),L=-1,e=C.length;++L<e;)V.add(C[L])}function eC(H,C){for(var V=i4(H),L=-1,e=C.length;++L<e;)V.remove(C[L])}function XL(H){return function(){LC(this,H)}}function YL(H){return function(){eC(this,H)}}function JL(H,C){return function(){(C.apply(this,arguments)?LC:eC)(this,H)}}function Ce(H,C){var V=HC(H+"");if(arguments.length<2){for(var L=i4(this.node()),e=-1,r=V.length;++e<r;)if(!L.contains(V[e]))return!1;return!0}return this.each((typeof C=="function"?JL:C?XL:YL)(V,C))}function He(){this.textContent=""}function Ve(H){return function(){this.textContent=H}}function Le(H){return function(){var C=H.apply(this,arguments);this.textContent=C??""}}function ee(H){return arguments.length?this.each(H==null?He:(typeof H=="function"?Le:Ve)(H)):this.node().textContent}function re(){this.innerHTML=""}function te(H){return function(){this.innerHTML=H}}function Me(H){return function(){var C=H.apply(this,arguments);this.innerHTML=C??""}}function ie(H){return arguments.length?this.each(H==null?re:(typeof H=="function"?Me:te)(H)):this.node().innerHTML}function oe(){this.nextSibling&&this.parentNode.appendChild(this)}function ae(){return this.each(oe)}function ne(){this.previousSibling&&this.parentNode.insertBefore(this,this.parentNode.firstChild)}function Ae(){return this.each(ne)}function de(H){var C=typeof H=="function"?H:X8(H);return this.select(function(){return this.appendChild(C.apply(this,arguments))})}function pe(){return null}function me(H,C){var V=typeof H=="function"?H:X8(H),L=C==null?pe:typeof C=="function"?C:E0(C);return this.select(function(){return this.insertBefore(V.apply(this,arguments),L.apply(this,arguments)||null)})}function le(){var H=this.parentNode;H&&H.removeChild(this)}function se(){return this.each(le)}function ve(){var H=this.cloneNode(!1),C=this.parentNode;return C?C.insertBefore(H,this.nextSibling):H}function xe(){var H=this.cloneNode(!0),C=this.parentNode;return C?C.insertBefore(H,this.nextSibling):H}function ue(H){return this.select(H?xe:ve)}function ce(H){return arguments.length?this.property("__data__",H):this.node().__data__}function Ze(H){return function(C){H.call(this,C,this.__data__)}}function he(H){return H.trim().split(/^|\s+/).map(function(C){var V="",L=C.indexOf(".");return L>=0&&(V=C.slice(L+1),C=C.slice(0,L)),{type:C,name:V}})}function Se(H){return function(){var C=this.__on;if(C){for(var V=0,L=-1,e=C.length,r;V<e;++V)r=C[V],(!H.type||r.type===H.type)&&r.name===H.name?this.removeEventListener(r.type,r.listener,r.options):C[++L]=r;++L?C.length=L:delete this.__on}}}function fe(H,C,V){return function(){var L=this.__on,e,r=Ze(C);if(L){for(var t=0,M=L.length;t<M;++t)if((e=L[t]).type===H.type&&e.name===H.name){this.removeEventListener(e.type,e.listener,e.options),this.addEventListener(e.type,e.listener=r,e.options=V),e.value=C;return}}this.addEventListener(H.type,r,V),e={type:H.type,name:H.name,value:C,listener:r,options:V},L?L.push(e):this.__on=[e]}}function ge(H,C,V){var L=he(H+""),e,r=L.length,t;if(arguments.length<2){var M=this.node().__on;if(M){for(var i=0,o=M.length,a;i<o;++i)for(e=0,a=M[i];e<r;++e)if((t=L[e]).type===a.type&&t.name===a.name)return a.value}return}for(M=C?fe:Se,e=0;e<r;++e)this.each(M(L[e],C,V));return this}function rC(H,C,V){var L=CC(H),e=L.CustomEvent;typeof e=="function"?e=new e(C,V):(e=L.document.createEvent("Event"),V?(e.initEvent(C,V.bubbles,V.cancelable),e.detail=V.detail):e.initEvent(C,!1,!1)),H.dispatchEvent(e)}function Oe(H,C){return function(){return rC(this,H,C)}}function ye(H,C){return function(){return rC(this,H,C.apply(this,arguments))}}function we(H,C){return this.each((typeof C=="function"?ye:Oe)(H,C))}function*be(){for(var H=this._groups,C=0,V=H.length;C<V;++C)for(var L=H[C],e=0,r=L.length,t;e<r;++e)(t=L[e])&&(yield t)}function h1(H,C){this._groups=H,this._parents=C}function J2(){return new h1([[document.documentElement]],tC)}function ke(){return this}function R1(H){return typeof H=="string"?new h1([[document.querySelector(H)]],[document.documentElement]):new h1([[H]],tC)}function Pe(){return new r4}function r4(){this._="@"+(++Te).toString(36)}function Be(H){let C;for(;C=H.sourceEvent;)H=C;return H}function A2(H,C){if(H=Be(H),C===void 0&&(C=H.currentTarget),C){var V=C.ownerSVGElement||C;if(V.createSVGPoint){var L=V.createSVGPoint();return L.x=H.clientX,L.y=H.clientY,L=L.matrixTransform(C.getScreenCTM().inverse()),[L.x,L.y]}if(C.getBoundingClientRect){var e=C.getBoundingClientRect();return[H.clientX-e.left-C.clientLeft,H.clientY-e.top-C.clientTop]}}return[H.pageX,H.pageY]}var e4,j8,iL,AL,tC,Te,s3=s(()=>{e4="http://www.w3.org/1999/xhtml",j8={svg:"http://www.w3.org/2000/svg",xhtml:e4,xlink:"http://www.w3.org/1999/xlink",xml:"http://www.w3.org/XML/1998/namespace",xmlns:"http://www.w3.org/2000/xmlns/"};iL=Array.prototype.find;AL=Array.prototype.filter;F0.prototype={constructor:F0,appendChild:function(H){return this._parent.insertBefore(H,this._next)},insertBefore:function(H,C){return this._parent.insertBefore(H,C)},querySelector:function(H){return this._parent.querySelector(H)},querySelectorAll:function(H){return this._parent.querySelectorAll(H)}};VC.prototype={add:function(H){var C=this._names.indexOf(H);C<0&&(this._names.push(H),this._node.setAttribute("class",this._names.join(" ")))},remove:function(H){var C=this._names.indexOf(H);C>=0&&(this._names.splice(C,1),this._node.setAttribute("class",this._names.join(" ")))},contains:function(H){return this._names.indexOf(H)>=0}};tC=[null];h1.prototype=J2.prototype={constructor:h1,select:LL,selectAll:ML,selectChild:nL,selectChildren:mL,filter:lL,data:ZL,enter:sL,exit:SL,join:fL,merge:gL,selection:ke,order:OL,sort:yL,call:bL,nodes:kL,node:TL,size:PL,empty:BL,each:_L,attr:IL,style:UL,property:jL,classed:Ce,text:ee,html:ie,raise:ae,lower:Ae,append:de,insert:me,remove:se,clone:ue,datum:ce,on:ge,dispatch:we,[Symbol.iterator]:be};Te=0;r4.prototype=Pe.prototype={constructor:r4,get:function(H){for(var C=this._;!(C in H);)if(!(H=H.parentNode))return;return H[C]},set:function(H,C){return H[this._]=C},remove:function(H){return this._ in H&&delete H[this._]},toString:function(){return this._}}});function v3(){for(var H=0,C=arguments.length,V={},L;H<C;++H){if(!(L=arguments[H]+"")||L in V||/[\s.]/.test(L))throw new Error("illegal type: "+L);V[L]=[]}return new D0(V)}function D0(H){this._=H}function Re(H,C){return H.trim().split(/^|\s+/).map(function(V){var L="",e=V.indexOf(".");if(e>=0&&(L=V.slice(e+1),V=V.slice(0,e)),V&&!C.hasOwnProperty(V))throw new Error("unknown type: "+V);return{type:V,name:L}})}function Fe(H,C){for(var V=0,L=H.length,e;V<L;++V)if((e=H[V]).name===C)return e.value}function MC(H,C,V){for(var L=0,e=H.length;L<e;++L)if(H[L].name===C){H[L]=_e,H=H.slice(0,L).concat(H.slice(L+1));break}return V!=null&&H.push({name:C,value:V}),H}var _e,o4=s(()=>{_e={value:()=>{}};D0.prototype=v3.prototype={constructor:D0,on:function(H,C){var V=this._,L=Re(H+"",V),e,r=-1,t=L.length;if(arguments.length<2){for(;++r<t;)if((e=(H=L[r]).type)&&(e=Fe(V[e],H.name)))return e;return}if(C!=null&&typeof C!="function")throw new Error("invalid callback: "+C);for(;++r<t;)if(e=(H=L[r]).type)V[e]=MC(V[e],H.name,C);else if(C==null)for(e in V)V[e]=MC(V[e],H.name,null);return this},copy:function(){var H={},C=this._;for(var V in C)H[V]=C[V].slice();return new D0(H)},call:function(H,C){if((e=arguments.length-2)>0)for(var V=new Array(e),L=0,e,r;L<e;++L)V[L]=arguments[L+2];if(!this._.hasOwnProperty(H))throw new Error("unknown type: "+H);for(r=this._[H],L=0,e=r.length;L<e;++L)r[L].value.apply(C,V)},apply:function(H,C,V){if(!this._.hasOwnProperty(H))throw new Error("unknown type: "+H);for(var L=this._[H],e=0,r=L.length;e<r;++e)L[e].value.apply(C,V)}}});function W0(){return C5||(aC(Ee),C5=Z3.now()+z0)}function Ee(){C5=0}function I0(){this._call=this._time=this._next=null}function n4(H,C,V){var L=new I0;return L.restart(H,C,V),L}function De(){W0(),++N5;for(var H=$0,C;H;)(C=C5-H._time)>=0&&H._call.call(void 0,C),H=H._next;--N5}function iC(){C5=(N0=Z3.now())+z0,N5=u3=0;try{De()}finally{N5=0,Ne(),C5=0}}function $e(){var H=Z3.now(),C=H-N0;C>oC&&(z0-=C,N0=H)}function Ne(){for(var H,C=$0,V,L=1/0;C;)C._call?(L>C._time&&(L=C._time),H=C,C=C._next):(V=C._next,C._next=null,C=H?H._next=V:$0=V);c3=H,a4(L)}function a4(H){if(!N5){u3&&(u3=clearTimeout(u3));var C=H-C5;C>24?(H<1/0&&(u3=setTimeout(iC,Math.ceil(H-Z3.now()-z0)+1)),x3&&(x3=clearInterval(x3))):(x3||(N0=Z3.now(),x3=setInterval($e,oC)),N5=1,aC(iC))}}function A4(H,C,V){var L=new I0;return C=C==null?0:+C,L.restart(e=>{L.stop(),H(e+C)},C,V),L}var N5,u3,x3,oC,$0,c3,N0,C5,z0,Z3,aC,nC=s(()=>{N5=0,u3=0,x3=0,oC=1e3,N0=0,C5=0,z0=0,Z3=typeof performance=="object"&&performance.now?performance:Date,aC=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(H){setTimeout(H,17)};I0.prototype=n4.prototype={constructor:I0,restart:function(H,C,V){if(typeof H!="function")throw new TypeError("callback is not a function");V=(V==null?W0():+V)+(C==null?0:+C),!this._next&&c3!==this&&(c3?c3._next=this:$0=this,c3=this),this._call=H,this._time=V,a4()},stop:function(){this._call&&(this._call=null,this._time=1/0,a4())}}});function G5(H,C,V){H.prototype=C.prototype=V,V.constructor=H}function f3(H,C){var V=Object.create(H.prototype);for(var L in C)V[L]=C[L];return V}function P2(){}function dC(){return this.rgb().formatHex()}function Ke(){return this.rgb().formatHex8()}function je(){return hC(this).formatHsl()}function pC(){return this.rgb().formatRgb()}function r5(H){var C,V;return H=(H+"").trim().toLowerCase(),(C=Ie.exec(H))?(V=C[1].length,C=parseInt(C[1],16),V===6?mC(C):V===3?new r1(C>>8&15|C>>4&240,C>>4&15|C&240,(C&15)<<4|C&15,1):V===8?G0(C>>24&255,C>>16&255,C>>8&255,(C&255)/255):V===4?G0(C>>12&15|C>>8&240,C>>8&15|C>>4&240,C>>4&15|C&240,((C&15)<<4|C&15)/255):null):(C=ze.exec(H))?new r1(C[1],C[2],C[3],1):(C=We.exec(H))?new r1(C[1]*255/100,C[2]*255/100,C[3]*255/100,1):(C=Ge.exec(H))?G0(C[1],C[2],C[3],C[4]):(C=Ue.exec(H))?G0(C[1]*255/100,C[2]*255/100,C[3]*255/100,C[4]):(C=Qe.exec(H))?vC(C[1],C[2]/100,C[3]/100,1):(C=qe.exec(H))?vC(C[1],C[2]/100,C[3]/100,C[4]):AC.hasOwnProperty(H)?mC(AC[H]):H==="transparent"?new r1(NaN,NaN,NaN,0):null}function mC(H){return new r1(H>>16&255,H>>8&255,H&255,1)}function G0(H,C,V,L){return L<=0&&(H=C=V=NaN),new r1(H,C,V,L)}function v4(H){return H instanceof P2||(H=r5(H)),H?(H=H.rgb(),new r1(H.r,H.g,H.b,H.opacity)):new r1}function g3(H,C,V,L){return arguments.length===1?v4(H):new r1(H,C,V,L??1)}function r1(H,C,V,L){this.r=+H,this.g=+C,this.b=+V,this.opacity=+L}function lC(){return`#${H5(this.r)}${H5(this.g)}${H5(this.b)}`}function Xe(){return`#${H5(this.r)}${H5(this.g)}${H5(this.b)}${H5((isNaN(this.opacity)?1:this.opacity)*255)}`}function sC(){let H=Q0(this.opacity);return`${H===1?"rgb(":"rgba("}${V5(this.r)}, ${V5(this.g)}, ${V5(this.b)}${H===1?")":`, ${H})`}`}function Q0(H){return isNaN(H)?1:Math.max(0,Math.min(1,H))}function V5(H){return Math.max(0,Math.min(255,Math.round(H)||0))}function H5(H){return H=V5(H),(H<16?"0":"")+H.toString(16)}function vC(H,C,V,L){return L<=0?H=C=V=NaN:V<=0||V>=1?H=C=NaN:C<=0&&(H=NaN),new F1(H,C,V,L)}function hC(H){if(H instanceof F1)return new F1(H.h,H.s,H.l,H.opacity);if(H instanceof P2||(H=r5(H)),!H)return new F1;if(H instanceof F1)return H;H=H.rgb();var C=H.r/255,V=H.g/255,L=H.b/255,e=Math.min(C,V,L),r=Math.max(C,V,L),t=NaN,M=r-e,i=(r+e)/2;return M?(C===r?t=(V-L)/M+(V<L)*6:V===r?t=(L-C)/M+2:t=(C-V)/M+4,M/=i<.5?r+e:2-r-e,t*=60):M=i>0&&i<1?0:t,new F1(t,M,i,H.opacity)}function K0(H,C,V,L){return arguments.length===1?hC(H):new F1(H,C,V,L??1)}function F1(H,C,V,L){this.h=+H,this.s=+C,this.l=+V,this.opacity=+L}function xC(H){return H=(H||0)%360,H<0?H+360:H}function U0(H){return Math.max(0,Math.min(1,H||0))}function d4(H,C,V){return(H<60?C+(V-C)*H/60:H<180?V:H<240?C+(V-C)*(240-H)/60:C)*255}function kC(H){if(H instanceof G1)return new G1(H.l,H.a,H.b,H.opacity);if(H instanceof d2)return PC(H);H instanceof r1||(H=v4(H));var C=s4(H.r),V=s4(H.g),L=s4(H.b),e=p4((.2225045*C+.7168786*V+.0606169*L)/OC),r,t;return C===V&&V===L?r=t=e:(r=p4((.4360747*C+.3850649*V+.1430804*L)/gC),t=p4((.0139322*C+.0971045*V+.7141733*L)/yC)),new G1(116*e-16,500*(r-e),200*(e-t),H.opacity)}function TC(H,C,V,L){return arguments.length===1?kC(H):new G1(H,C,V,L??1)}function G1(H,C,V,L){this.l=+H,this.a=+C,this.b=+V,this.opacity=+L}function p4(H){return H>Ye?Math.pow(H,1/3):H/bC+wC}function m4(H){return H>z5?H*H*H:bC*(H-wC)}function l4(H){return 255*(H<=.0031308?12.92*H:1.055*Math.pow(H,1/2.4)-.055)}function s4(H){return(H/=255)<=.04045?H/12.92:Math.pow((H+.055)/1.055,2.4)}function Je(H){if(H instanceof d2)return new d2(H.h,H.c,H.l,H.opacity);if(H instanceof G1||(H=kC(H)),H.a===0&&H.b===0)return new d2(NaN,0<H.l&&H.l<100?0:NaN,H.l,H.opacity);var C=Math.atan2(H.b,H.a)*fC;return new d2(C<0?C+360:C,Math.sqrt(H.a*H.a+H.b*H.b),H.l,H.opacity)}function j0(H,C,V,L){return arguments.length===1?Je(H):new d2(H,C,V,L??1)}function d2(H,C,V,L){this.h=+H,this.c=+C,this.l=+V,this.opacity=+L}function PC(H){if(isNaN(H.h))return new G1(H.l,0,0,H.opacity);var C=H.h*SC;return new G1(H.l,Math.cos(C)*H.c,Math.sin(C)*H.c,H.opacity)}function Cr(H){if(H instanceof L5)return new L5(H.h,H.s,H.l,H.opacity);H instanceof r1||(H=v4(H));var C=H.r/255,V=H.g/255,L=H.b/255,e=(ZC*L+uC*C-cC*V)/(ZC+uC-cC),r=L-e,t=(S3*(V-e)-u4*r)/X0,M=Math.sqrt(t*t+r*r)/(S3*e*(1-e)),i=M?Math.atan2(t,r)*fC-120:NaN;return new L5(i<0?i+360:i,M,e,H.opacity)}function Y0(H,C,V,L){return arguments.length===1?Cr(H):new L5(H,C,V,L??1)}function L5(H,C,V,L){this.h=+H,this.s=+C,this.l=+V,this.opacity=+L}var e5,W5,I5,h3,W1,Ie,ze,We,Ge,Ue,Qe,qe,AC,SC,fC,q0,gC,OC,yC,wC,z5,bC,Ye,BC,x4,u4,X0,S3,uC,cC,ZC,c4=s(()=>{e5=.7,W5=1/e5,I5="\\s*([+-]?\\d+)\\s*",h3="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",W1="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",Ie=/^#([0-9a-f]{3,8})$/,ze=new RegExp(`^rgb\\(${I5},${I5},${I5}\\)$`),We=new RegExp(`^rgb\\(${W1},${W1},${W1}\\)$`),Ge=new RegExp(`^rgba\\(${I5},${I5},${I5},${h3}\\)$`),Ue=new RegExp(`^rgba\\(${W1},${W1},${W1},${h3}\\)$`),Qe=new RegExp(`^hsl\\(${h3},${W1},${W1}\\)$`),qe=new RegExp(`^hsla\\(${h3},${W1},${W1},${h3}\\)$`),AC={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};G5(P2,r5,{copy(H){return Object.assign(new this.constructor,this,H)},displayable(){return this.rgb().displayable()},hex:dC,formatHex:dC,formatHex8:Ke,formatHsl:je,formatRgb:pC,toString:pC});G5(r1,g3,f3(P2,{brighter(H){return H=H==null?W5:Math.pow(W5,H),new r1(this.r*H,this.g*H,this.b*H,this.opacity)},darker(H){return H=H==null?e5:Math.pow(e5,H),new r1(this.r*H,this.g*H,this.b*H,this.opacity)},rgb(){return this},clamp(){return new r1(V5(this.r),V5(this.g),V5(this.b),Q0(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:lC,formatHex:lC,formatHex8:Xe,formatRgb:sC,toString:sC}));G5(F1,K0,f3(P2,{brighter(H){return H=H==null?W5:Math.pow(W5,H),new F1(this.h,this.s,this.l*H,this.opacity)},darker(H){return H=H==null?e5:Math.pow(e5,H),new F1(this.h,this.s,this.l*H,this.opacity)},rgb(){var H=this.h%360+(this.h<0)*360,C=isNaN(H)||isNaN(this.s)?0:this.s,V=this.l,L=V+(V<.5?V:1-V)*C,e=2*V-L;return new r1(d4(H>=240?H-240:H+120,e,L),d4(H,e,L),d4(H<120?H+240:H-120,e,L),this.opacity)},clamp(){return new F1(xC(this.h),U0(this.s),U0(this.l),Q0(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let H=Q0(this.opacity);return`${H===1?"hsl(":"hsla("}${xC(this.h)}, ${U0(this.s)*100}%, ${U0(this.l)*100}%${H===1?")":`, ${H})`}`}}));SC=Math.PI/180,fC=180/Math.PI,q0=18,gC=.96422,OC=1,yC=.82521,wC=4/29,z5=6/29,bC=3*z5*z5,Ye=z5*z5*z5;G5(G1,TC,f3(P2,{brighter(H){return new G1(this.l+q0*(H??1),this.a,this.b,this.opacity)},darker(H){return new G1(this.l-q0*(H??1),this.a,this.b,this.opacity)},rgb(){var H=(this.l+16)/116,C=isNaN(this.a)?H:H+this.a/500,V=isNaN(this.b)?H:H-this.b/200;return C=gC*m4(C),H=OC*m4(H),V=yC*m4(V),new r1(l4(3.1338561*C-1.6168667*H-.4906146*V),l4(-.9787684*C+1.9161415*H+.033454*V),l4(.0719453*C-.2289914*H+1.4052427*V),this.opacity)}}));G5(d2,j0,f3(P2,{brighter(H){return new d2(this.h,this.c,this.l+q0*(H??1),this.opacity)},darker(H){return new d2(this.h,this.c,this.l-q0*(H??1),this.opacity)},rgb(){return PC(this).rgb()}}));BC=-.14861,x4=1.78277,u4=-.29227,X0=-.90649,S3=1.97294,uC=S3*X0,cC=S3*x4,ZC=x4*u4-X0*BC;G5(L5,Y0,f3(P2,{brighter(H){return H=H==null?W5:Math.pow(W5,H),new L5(this.h,this.s,this.l*H,this.opacity)},darker(H){return H=H==null?e5:Math.pow(e5,H),new L5(this.h,this.s,this.l*H,this.opacity)},rgb(){var H=isNaN(this.h)?0:(this.h+120)*SC,C=+this.l,V=isNaN(this.s)?0:this.s*C*(1-C),L=Math.cos(H),e=Math.sin(H);return new r1(255*(C+V*(BC*L+x4*e)),255*(C+V*(u4*L+X0*e)),255*(C+V*(S3*L)),this.opacity)}}))});function FC(H,C,V,L,e){var r=H*H,t=r*H;return((1-3*H+3*r-t)*C+(4-6*r+3*t)*V+(1+3*H+3*r-3*t)*L+t*e)/6}function Hr(H){var C=H.length-1;return function(V){var L=V<=0?V=0:V>=1?(V=1,C-1):Math.floor(V*C),e=H[L],r=H[L+1],t=L>0?H[L-1]:2*e-r,M=L<C-1?H[L+2]:2*r-e;return FC((V-L/C)*C,t,e,r,M)}}function Vr(H){var C=H.length;return function(V){var L=Math.floor(((V%=1)<0?++V:V)*C),e=H[(L+C-1)%C],r=H[L%C],t=H[(L+1)%C],M=H[(L+2)%C];return FC((V-L/C)*C,e,r,t,M)}}function EC(H,C){return function(V){return H+V*C}}function Lr(H,C,V){return H=Math.pow(H,V),C=Math.pow(C,V)-H,V=1/V,function(L){return Math.pow(H+L*C,V)}}function g4(H,C){var V=C-H;return V?EC(H,V>180||V<-180?V-360*Math.round(V/360):V):f4(isNaN(H)?C:H)}function er(H){return(H=+H)==1?l1:function(C,V){return V-C?Lr(C,V,H):f4(isNaN(C)?V:C)}}function l1(H,C){var V=C-H;return V?EC(H,V):f4(isNaN(H)?C:H)}function DC(H){return function(C){var V=C.length,L=new Array(V),e=new Array(V),r=new Array(V),t,M;for(t=0;t<V;++t)M=g3(C[t]),L[t]=M.r||0,e[t]=M.g||0,r[t]=M.b||0;return L=H(L),e=H(e),r=H(r),M.opacity=1,function(i){return M.r=L(i),M.g=e(i),M.b=r(i),M+""}}}function p2(H,C){return H=+H,C=+C,function(V){return H*(1-V)+C*V}}function rr(H){return function(){return H}}function tr(H){return function(C){return H(C)+""}}function $C(H,C){var V=h4.lastIndex=Z4.lastIndex=0,L,e,r,t=-1,M=[],i=[];for(H=H+"",C=C+"";(L=h4.exec(H))&&(e=Z4.exec(C));)(r=e.index)>V&&(r=C.slice(V,r),M[t]?M[t]+=r:M[++t]=r),(L=L[0])===(e=e[0])?M[t]?M[t]+=e:M[++t]=e:(M[++t]=null,i.push({i:t,x:p2(L,e)})),V=Z4.lastIndex;return V<C.length&&(r=C.slice(V),M[t]?M[t]+=r:M[++t]=r),M.length<2?i[0]?tr(i[0].x):rr(C):(C=i.length,function(o){for(var a=0,n;a<C;++a)M[(n=i[a]).i]=n.x(o);return M.join("")})}function NC(H,C,V,L,e,r){var t,M,i;return(t=Math.sqrt(H*H+C*C))&&(H/=t,C/=t),(i=H*V+C*L)&&(V-=H*i,L-=C*i),(M=Math.sqrt(V*V+L*L))&&(V/=M,L/=M,i/=M),H*L<C*V&&(H=-H,C=-C,i=-i,t=-t),{translateX:e,translateY:r,rotate:Math.atan2(C,H)*_C,skewX:Math.atan(i)*_C,scaleX:t,scaleY:M}}function Mr(H){let C=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(H+"");return C.isIdentity?S4:NC(C.a,C.b,C.c,C.d,C.e,C.f)}function ir(H){return H==null||(J0||(J0=document.createElementNS("http://www.w3.org/2000/svg","g")),J0.setAttribute("transform",H),!(H=J0.transform.baseVal.consolidate()))?S4:(H=H.matrix,NC(H.a,H.b,H.c,H.d,H.e,H.f))}function IC(H,C,V,L){function e(o){return o.length?o.pop()+" ":""}function r(o,a,n,p,d,x){if(o!==n||a!==p){var Z=d.push("translate(",null,C,null,V);x.push({i:Z-4,x:p2(o,n)},{i:Z-2,x:p2(a,p)})}else(n||p)&&d.push("translate("+n+C+p+V)}function t(o,a,n,p){o!==a?(o-a>180?a+=360:a-o>180&&(o+=360),p.push({i:n.push(e(n)+"rotate(",null,L)-2,x:p2(o,a)})):a&&n.push(e(n)+"rotate("+a+L)}function M(o,a,n,p){o!==a?p.push({i:n.push(e(n)+"skewX(",null,L)-2,x:p2(o,a)}):a&&n.push(e(n)+"skewX("+a+L)}function i(o,a,n,p,d,x){if(o!==n||a!==p){var Z=d.push(e(d)+"scale(",null,",",null,")");x.push({i:Z-4,x:p2(o,n)},{i:Z-2,x:p2(a,p)})}else(n!==1||p!==1)&&d.push(e(d)+"scale("+n+","+p+")")}return function(o,a){var n=[],p=[];return o=H(o),a=H(a),r(o.translateX,o.translateY,a.translateX,a.translateY,n,p),t(o.rotate,a.rotate,n,p),M(o.skewX,a.skewX,n,p),i(o.scaleX,o.scaleY,a.scaleX,a.scaleY,n,p),o=a=null,function(d){for(var x=-1,Z=p.length,h;++x<Z;)n[(h=p[x]).i]=h.x(d);return n.join("")}}}function RC(H){return((H=Math.exp(H))+1/H)/2}function ar(H){return((H=Math.exp(H))-1/H)/2}function nr(H){return((H=Math.exp(2*H))-1)/(H+1)}function UC(H){return function(C,V){var L=H((C=K0(C)).h,(V=K0(V)).h),e=l1(C.s,V.s),r=l1(C.l,V.l),t=l1(C.opacity,V.opacity);return function(M){return C.h=L(M),C.s=e(M),C.l=r(M),C.opacity=t(M),C+""}}}function QC(H){return function(C,V){var L=H((C=j0(C)).h,(V=j0(V)).h),e=l1(C.c,V.c),r=l1(C.l,V.l),t=l1(C.opacity,V.opacity);return function(M){return C.h=L(M),C.c=e(M),C.l=r(M),C.opacity=t(M),C+""}}}function qC(H){return(function C(V){V=+V;function L(e,r){var t=H((e=Y0(e)).h,(r=Y0(r)).h),M=l1(e.s,r.s),i=l1(e.l,r.l),o=l1(e.opacity,r.opacity);return function(a){return e.h=t(a),e.s=M(a),e.l=i(Math.pow(a,V)),e.opacity=o(a),e+""}}return L.gamma=C,L})(1)}var f4,O4,_m,Rm,h4,Z4,_C,S4,J0,zC,WC,or,GC,Fm,Em,Dm,$m,Nm,Im,y4=s(()=>{c4();f4=H=>()=>H;O4=(function H(C){var V=er(C);function L(e,r){var t=V((e=g3(e)).r,(r=g3(r)).r),M=V(e.g,r.g),i=V(e.b,r.b),o=l1(e.opacity,r.opacity);return function(a){return e.r=t(a),e.g=M(a),e.b=i(a),e.opacity=o(a),e+""}}return L.gamma=H,L})(1);_m=DC(Hr),Rm=DC(Vr);h4=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,Z4=new RegExp(h4.source,"g");_C=180/Math.PI,S4={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};zC=IC(Mr,"px, ","px)","deg)"),WC=IC(ir,", ",")",")"),or=1e-12;GC=(function H(C,V,L){function e(r,t){var M=r[0],i=r[1],o=r[2],a=t[0],n=t[1],p=t[2],d=a-M,x=n-i,Z=d*d+x*x,h,u;if(Z<or)u=Math.log(p/o)/C,h=function(E){return[M+E*d,i+E*x,o*Math.exp(C*E*u)]};else{var O=Math.sqrt(Z),$=(p*p-o*o+L*Z)/(2*o*V*O),J=(p*p-o*o-L*Z)/(2*p*V*O),K=Math.log(Math.sqrt($*$+1)-$),P=Math.log(Math.sqrt(J*J+1)-J);u=(P-K)/C,h=function(E){var O1=E*u,q1=RC(K),K1=o/(V*O)*(q1*nr(C*O1+K)-ar(K));return[M+K1*d,i+K1*x,o*q1/RC(C*O1+K)]}}return h.duration=Math.abs(u)*1e3*C/Math.SQRT2,h}return e.rho=function(r){var t=Math.max(.001,+r),M=t*t,i=M*M;return H(t,M,i)},e})(Math.SQRT2,2,4);Fm=UC(g4),Em=UC(l1);Dm=QC(g4),$m=QC(l1);Nm=qC(g4),Im=qC(l1)});function jC(H){return((H*=2)<=1?H*H*H:(H-=2)*H*H+2)/2}function C7(H){return(Math.pow(2,-10*H)-.0009765625)*1.0009775171065494}var w4,Wm,Gm,Um,Ar,Qm,KC,qm,Km,jm,Xm,Ym,Jm,Cl,Hl,Vl,b4,Ll,el,rl,U5,k4,T4,tl,Ml,il,XC=s(()=>{w4=3,Wm=(function H(C){C=+C;function V(L){return Math.pow(L,C)}return V.exponent=H,V})(w4),Gm=(function H(C){C=+C;function V(L){return 1-Math.pow(1-L,C)}return V.exponent=H,V})(w4),Um=(function H(C){C=+C;function V(L){return((L*=2)<=1?Math.pow(L,C):2-Math.pow(2-L,C))/2}return V.exponent=H,V})(w4),Ar=Math.PI,Qm=Ar/2;KC=4/11,qm=6/11,Km=8/11,jm=3/4,Xm=9/11,Ym=10/11,Jm=15/16,Cl=21/22,Hl=63/64,Vl=1/KC/KC,b4=1.70158,Ll=(function H(C){C=+C;function V(L){return(L=+L)*L*(C*(L-1)+L)}return V.overshoot=H,V})(b4),el=(function H(C){C=+C;function V(L){return--L*L*((L+1)*C+L)+1}return V.overshoot=H,V})(b4),rl=(function H(C){C=+C;function V(L){return((L*=2)<1?L*L*((C+1)*L-C):(L-=2)*L*((C+1)*L+C)+2)/2}return V.overshoot=H,V})(b4),U5=2*Math.PI,k4=1,T4=.3,tl=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=U5);function e(r){return C*C7(- --r)*Math.sin((L-r)/V)}return e.amplitude=function(r){return H(r,V*U5)},e.period=function(r){return H(C,r)},e})(k4,T4),Ml=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=U5);function e(r){return 1-C*C7(r=+r)*Math.sin((r+L)/V)}return e.amplitude=function(r){return H(r,V*U5)},e.period=function(r){return H(C,r)},e})(k4,T4),il=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=U5);function e(r){return((r=r*2-1)<0?C*C7(-r)*Math.sin((L-r)/V):2-C*C7(r)*Math.sin((L+r)/V))/2}return e.amplitude=function(r){return H(r,V*U5)},e.period=function(r){return H(C,r)},e})(k4,T4)});function L7(H,C,V,L,e,r){var t=H.__transition;if(!t)H.__transition={};else if(V in t)return;mr(H,V,{name:C,index:L,group:e,on:dr,tween:pr,time:r.time,delay:r.delay,duration:r.duration,ease:r.ease,timer:null,state:CH})}function _4(H,C){var V=E1(H,C);if(V.state>CH)throw new Error("too late; already scheduled");return V}function U1(H,C){var V=E1(H,C);if(V.state>H7)throw new Error("too late; already running");return V}function E1(H,C){var V=H.__transition;if(!V||!(V=V[C]))throw new Error("transition not found");return V}function mr(H,C,V){var L=H.__transition,e;L[C]=V,V.timer=n4(r,0,V.time);function r(o){V.state=YC,V.timer.restart(t,V.delay,V.time),V.delay<=o&&t(o-V.delay)}function t(o){var a,n,p,d;if(V.state!==YC)return i();for(a in L)if(d=L[a],d.name===V.name){if(d.state===H7)return A4(t);d.state===JC?(d.state=V7,d.timer.stop(),d.on.call("interrupt",H,H.__data__,d.index,d.group),delete L[a]):+a<C&&(d.state=V7,d.timer.stop(),d.on.call("cancel",H,H.__data__,d.index,d.group),delete L[a])}if(A4(function(){V.state===H7&&(V.state=JC,V.timer.restart(M,V.delay,V.time),M(o))}),V.state=P4,V.on.call("start",H,H.__data__,V.index,V.group),V.state===P4){for(V.state=H7,e=new Array(p=V.tween.length),a=0,n=-1;a<p;++a)(d=V.tween[a].value.call(H,H.__data__,V.index,V.group))&&(e[++n]=d);e.length=n+1}}function M(o){for(var a=o<V.duration?V.ease.call(null,o/V.duration):(V.timer.restart(i),V.state=B4,1),n=-1,p=e.length;++n<p;)e[n].call(H,a);V.state===B4&&(V.on.call("end",H,H.__data__,V.index,V.group),i())}function i(){V.state=V7,V.timer.stop(),delete L[C];for(var o in L)return;delete H.__transition}}function O3(H,C){var V=H.__transition,L,e,r=!0,t;if(V){C=C==null?null:C+"";for(t in V){if((L=V[t]).name!==C){r=!1;continue}e=L.state>P4&&L.state<B4,L.state=V7,L.timer.stop(),L.on.call(e?"interrupt":"cancel",H,H.__data__,L.index,L.group),delete V[t]}r&&delete H.__transition}}function lr(H){return this.each(function(){O3(this,H)})}function sr(H,C){var V,L;return function(){var e=U1(this,H),r=e.tween;if(r!==V){L=V=r;for(var t=0,M=L.length;t<M;++t)if(L[t].name===C){L=L.slice(),L.splice(t,1);break}}e.tween=L}}function vr(H,C,V){var L,e;if(typeof V!="function")throw new Error;return function(){var r=U1(this,H),t=r.tween;if(t!==L){e=(L=t).slice();for(var M={name:C,value:V},i=0,o=e.length;i<o;++i)if(e[i].name===C){e[i]=M;break}i===o&&e.push(M)}r.tween=e}}function xr(H,C){var V=this._id;if(H+="",arguments.length<2){for(var L=E1(this.node(),V).tween,e=0,r=L.length,t;e<r;++e)if((t=L[e]).name===H)return t.value;return null}return this.each((C==null?sr:vr)(V,H,C))}function R4(H,C,V){var L=H._id;return H.each(function(){var e=U1(this,L);(e.value||(e.value={}))[C]=V.apply(this,arguments)}),function(e){return E1(e,L).value[C]}}function HH(H,C){var V;return(typeof C=="number"?p2:C instanceof r5?O4:(V=r5(C))?(C=V,O4):$C)(H,C)}function ur(H){return function(){this.removeAttribute(H)}}function cr(H){return function(){this.removeAttributeNS(H.space,H.local)}}function Zr(H,C,V){var L,e=V+"",r;return function(){var t=this.getAttribute(H);return t===e?null:t===L?r:r=C(L=t,V)}}function hr(H,C,V){var L,e=V+"",r;return function(){var t=this.getAttributeNS(H.space,H.local);return t===e?null:t===L?r:r=C(L=t,V)}}function Sr(H,C,V){var L,e,r;return function(){var t,M=V(this),i;return M==null?void this.removeAttribute(H):(t=this.getAttribute(H),i=M+"",t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M)))}}function fr(H,C,V){var L,e,r;return function(){var t,M=V(this),i;return M==null?void this.removeAttributeNS(H.space,H.local):(t=this.getAttributeNS(H.space,H.local),i=M+"",t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M)))}}function gr(H,C){var V=l3(H),L=V==="transform"?WC:HH;return this.attrTween(H,typeof C=="function"?(V.local?fr:Sr)(V,L,R4(this,"attr."+H,C)):C==null?(V.local?cr:ur)(V):(V.local?hr:Zr)(V,L,C))}function Or(H,C){return function(V){this.setAttribute(H,C.call(this,V))}}function yr(H,C){return function(V){this.setAttributeNS(H.space,H.local,C.call(this,V))}}function wr(H,C){var V,L;function e(){var r=C.apply(this,arguments);return r!==L&&(V=(L=r)&&yr(H,r)),V}return e._value=C,e}function br(H,C){var V,L;function e(){var r=C.apply(this,arguments);return r!==L&&(V=(L=r)&&Or(H,r)),V}return e._value=C,e}function kr(H,C){var V="attr."+H;if(arguments.length<2)return(V=this.tween(V))&&V._value;if(C==null)return this.tween(V,null);if(typeof C!="function")throw new Error;var L=l3(H);return this.tween(V,(L.local?wr:br)(L,C))}function Tr(H,C){return function(){_4(this,H).delay=+C.apply(this,arguments)}}function Pr(H,C){return C=+C,function(){_4(this,H).delay=C}}function Br(H){var C=this._id;return arguments.length?this.each((typeof H=="function"?Tr:Pr)(C,H)):E1(this.node(),C).delay}function _r(H,C){return function(){U1(this,H).duration=+C.apply(this,arguments)}}function Rr(H,C){return C=+C,function(){U1(this,H).duration=C}}function Fr(H){var C=this._id;return arguments.length?this.each((typeof H=="function"?_r:Rr)(C,H)):E1(this.node(),C).duration}function Er(H,C){if(typeof C!="function")throw new Error;return function(){U1(this,H).ease=C}}function Dr(H){var C=this._id;return arguments.length?this.each(Er(C,H)):E1(this.node(),C).ease}function $r(H,C){return function(){var V=C.apply(this,arguments);if(typeof V!="function")throw new Error;U1(this,H).ease=V}}function Nr(H){if(typeof H!="function")throw new Error;return this.each($r(this._id,H))}function Ir(H){typeof H!="function"&&(H=M4(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=[],i,o=0;o<t;++o)(i=r[o])&&H.call(i,i.__data__,o,r)&&M.push(i);return new l2(L,this._parents,this._name,this._id)}function zr(H){if(H._id!==this._id)throw new Error;for(var C=this._groups,V=H._groups,L=C.length,e=V.length,r=Math.min(L,e),t=new Array(L),M=0;M<r;++M)for(var i=C[M],o=V[M],a=i.length,n=t[M]=new Array(a),p,d=0;d<a;++d)(p=i[d]||o[d])&&(n[d]=p);for(;M<L;++M)t[M]=C[M];return new l2(t,this._parents,this._name,this._id)}function Wr(H){return(H+"").trim().split(/^|\s+/).every(function(C){var V=C.indexOf(".");return V>=0&&(C=C.slice(0,V)),!C||C==="start"})}function Gr(H,C,V){var L,e,r=Wr(C)?_4:U1;return function(){var t=r(this,H),M=t.on;M!==L&&(e=(L=M).copy()).on(C,V),t.on=e}}function Ur(H,C){var V=this._id;return arguments.length<2?E1(this.node(),V).on.on(H):this.each(Gr(V,H,C))}function Qr(H){return function(){var C=this.parentNode;for(var V in this.__transition)if(+V!==H)return;C&&C.removeChild(this)}}function qr(){return this.on("end.remove",Qr(this._id))}function Kr(H){var C=this._name,V=this._id;typeof H!="function"&&(H=E0(H));for(var L=this._groups,e=L.length,r=new Array(e),t=0;t<e;++t)for(var M=L[t],i=M.length,o=r[t]=new Array(i),a,n,p=0;p<i;++p)(a=M[p])&&(n=H.call(a,a.__data__,p,M))&&("__data__"in a&&(n.__data__=a.__data__),o[p]=n,L7(o[p],C,V,p,o,E1(a,V)));return new l2(r,this._parents,C,V)}function jr(H){var C=this._name,V=this._id;typeof H!="function"&&(H=t4(H));for(var L=this._groups,e=L.length,r=[],t=[],M=0;M<e;++M)for(var i=L[M],o=i.length,a,n=0;n<o;++n)if(a=i[n]){for(var p=H.call(a,a.__data__,n,i),d,x=E1(a,V),Z=0,h=p.length;Z<h;++Z)(d=p[Z])&&L7(d,C,V,Z,p,x);r.push(p),t.push(a)}return new l2(r,t,C,V)}function Yr(){return new Xr(this._groups,this._parents)}function Jr(H,C){var V,L,e;return function(){var r=Y2(this,H),t=(this.style.removeProperty(H),Y2(this,H));return r===t?null:r===V&&t===L?e:e=C(V=r,L=t)}}function VH(H){return function(){this.style.removeProperty(H)}}function Ct(H,C,V){var L,e=V+"",r;return function(){var t=Y2(this,H);return t===e?null:t===L?r:r=C(L=t,V)}}function Ht(H,C,V){var L,e,r;return function(){var t=Y2(this,H),M=V(this),i=M+"";return M==null&&(i=M=(this.style.removeProperty(H),Y2(this,H))),t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M))}}function Vt(H,C){var V,L,e,r="style."+C,t="end."+r,M;return function(){var i=U1(this,H),o=i.on,a=i.value[r]==null?M||(M=VH(C)):void 0;(o!==V||e!==a)&&(L=(V=o).copy()).on(t,e=a),i.on=L}}function Lt(H,C,V){var L=(H+="")=="transform"?zC:HH;return C==null?this.styleTween(H,Jr(H,L)).on("end.style."+H,VH(H)):typeof C=="function"?this.styleTween(H,Ht(H,L,R4(this,"style."+H,C))).each(Vt(this._id,H)):this.styleTween(H,Ct(H,L,C),V).on("end.style."+H,null)}function et(H,C,V){return function(L){this.style.setProperty(H,C.call(this,L),V)}}function rt(H,C,V){var L,e;function r(){var t=C.apply(this,arguments);return t!==e&&(L=(e=t)&&et(H,t,V)),L}return r._value=C,r}function tt(H,C,V){var L="style."+(H+="");if(arguments.length<2)return(L=this.tween(L))&&L._value;if(C==null)return this.tween(L,null);if(typeof C!="function")throw new Error;return this.tween(L,rt(H,C,V??""))}function Mt(H){return function(){this.textContent=H}}function it(H){return function(){var C=H(this);this.textContent=C??""}}function ot(H){return this.tween("text",typeof H=="function"?it(R4(this,"text",H)):Mt(H==null?"":H+""))}function at(H){return function(C){this.textContent=H.call(this,C)}}function nt(H){var C,V;function L(){var e=H.apply(this,arguments);return e!==V&&(C=(V=e)&&at(e)),C}return L._value=H,L}function At(H){var C="text";if(arguments.length<1)return(C=this.tween(C))&&C._value;if(H==null)return this.tween(C,null);if(typeof H!="function")throw new Error;return this.tween(C,nt(H))}function dt(){for(var H=this._name,C=this._id,V=LH(),L=this._groups,e=L.length,r=0;r<e;++r)for(var t=L[r],M=t.length,i,o=0;o<M;++o)if(i=t[o]){var a=E1(i,C);L7(i,H,V,o,t,{time:a.time+a.delay+a.duration,delay:0,duration:a.duration,ease:a.ease})}return new l2(L,this._parents,H,V)}function pt(){var H,C,V=this,L=V._id,e=V.size();return new Promise(function(r,t){var M={value:t},i={value:function(){--e===0&&r()}};V.each(function(){var o=U1(this,L),a=o.on;a!==H&&(C=(H=a).copy(),C._.cancel.push(M),C._.interrupt.push(M),C._.end.push(i)),o.on=C}),e===0&&r()})}function l2(H,C,V,L){this._groups=H,this._parents=C,this._name=V,this._id=L}function lt(H){return J2().transition(H)}function LH(){return++mt}function vt(H,C){for(var V;!(V=H.__transition)||!(V=V[C]);)if(!(H=H.parentNode))throw new Error(`transition ${C} not found`);return V}function xt(H){var C,V;H instanceof l2?(C=H._id,H=H._name):(C=LH(),(V=st).time=W0(),H=H==null?null:H+"");for(var L=this._groups,e=L.length,r=0;r<e;++r)for(var t=L[r],M=t.length,i,o=0;o<M;++o)(i=t[o])&&L7(i,H,C,o,t,V||vt(i,C));return new l2(L,this._parents,H,C)}var dr,pr,CH,YC,P4,H7,JC,B4,V7,Xr,mt,m2,st,F4=s(()=>{s3();o4();nC();y4();c4();XC();dr=v3("start","end","cancel","interrupt"),pr=[],CH=0,YC=1,P4=2,H7=3,JC=4,B4=5,V7=6;Xr=J2.prototype.constructor;mt=0;m2=J2.prototype;l2.prototype=lt.prototype={constructor:l2,select:Kr,selectAll:jr,selectChild:m2.selectChild,selectChildren:m2.selectChildren,filter:Ir,merge:zr,selection:Yr,transition:dt,call:m2.call,nodes:m2.nodes,node:m2.node,size:m2.size,empty:m2.empty,each:m2.each,on:Ur,attr:gr,attrTween:kr,style:Lt,styleTween:tt,text:ot,textTween:At,remove:qr,tween:xr,delay:Br,duration:Fr,ease:Dr,easeVarying:Nr,end:pt,[Symbol.iterator]:m2[Symbol.iterator]};st={time:null,delay:0,duration:250,ease:jC};J2.prototype.interrupt=lr;J2.prototype.transition=xt});function D4(H){H.preventDefault(),H.stopImmediatePropagation()}function eH(H){var C=H.document.documentElement,V=R1(H).on("dragstart.drag",D4,E4);"onselectstart"in C?V.on("selectstart.drag",D4,E4):(C.__noselect=C.style.MozUserSelect,C.style.MozUserSelect="none")}function rH(H,C){var V=H.document.documentElement,L=R1(H).on("dragstart.drag",null);C&&(L.on("click.drag",D4,E4),setTimeout(function(){L.on("click.drag",null)},0)),"onselectstart"in V?L.on("selectstart.drag",null):(V.style.MozUserSelect=V.__noselect,delete V.__noselect)}function ut(H,{sourceEvent:C,subject:V,target:L,identifier:e,active:r,x:t,y:M,dx:i,dy:o,dispatch:a}){Object.defineProperties(this,{type:{value:H,enumerable:!0,configurable:!0},sourceEvent:{value:C,enumerable:!0,configurable:!0},subject:{value:V,enumerable:!0,configurable:!0},target:{value:L,enumerable:!0,configurable:!0},identifier:{value:e,enumerable:!0,configurable:!0},active:{value:r,enumerable:!0,configurable:!0},x:{value:t,enumerable:!0,configurable:!0},y:{value:M,enumerable:!0,configurable:!0},dx:{value:i,enumerable:!0,configurable:!0},dy:{value:o,enumerable:!0,configurable:!0},_:{value:a}})}var E4,tH=s(()=>{s3();E4={capture:!0,passive:!1};ut.prototype.on=function(){var H=this._.on.apply(this._,arguments);return H===this._?this:H}});function ct(H,{sourceEvent:C,target:V,transform:L,dispatch:e}){Object.defineProperties(this,{type:{value:H,enumerable:!0,configurable:!0},sourceEvent:{value:C,enumerable:!0,configurable:!0},target:{value:V,enumerable:!0,configurable:!0},transform:{value:L,enumerable:!0,configurable:!0},_:{value:e}})}function s2(H,C,V){this.k=H,this.x=C,this.y=V}function N4(H){for(;!H.__zoom;)if(!(H=H.parentNode))return w3;return H.__zoom}function $4(H){H.stopImmediatePropagation()}function y3(H){H.preventDefault(),H.stopImmediatePropagation()}function Zt(H){return(!H.ctrlKey||H.type==="wheel")&&!H.button}function ht(){var H=this;return H instanceof SVGElement?(H=H.ownerSVGElement||H,H.hasAttribute("viewBox")?(H=H.viewBox.baseVal,[[H.x,H.y],[H.x+H.width,H.y+H.height]]):[[0,0],[H.width.baseVal.value,H.height.baseVal.value]]):[[0,0],[H.clientWidth,H.clientHeight]]}function MH(){return this.__zoom||w3}function St(H){return-H.deltaY*(H.deltaMode===1?.05:H.deltaMode?1:.002)*(H.ctrlKey?10:1)}function ft(){return navigator.maxTouchPoints||"ontouchstart"in this}function gt(H,C,V){var L=H.invertX(C[0][0])-V[0][0],e=H.invertX(C[1][0])-V[1][0],r=H.invertY(C[0][1])-V[0][1],t=H.invertY(C[1][1])-V[1][1];return H.translate(e>L?(L+e)/2:Math.min(0,L)||Math.max(0,e),t>r?(r+t)/2:Math.min(0,r)||Math.max(0,t))}function iH(){var H=Zt,C=ht,V=gt,L=St,e=ft,r=[0,1/0],t=[[-1/0,-1/0],[1/0,1/0]],M=250,i=GC,o=v3("start","zoom","end"),a,n,p,d=500,x=150,Z=0,h=10;function u(l){l.property("__zoom",MH).on("wheel.zoom",O1,{passive:!1}).on("mousedown.zoom",q1).on("dblclick.zoom",K1).filter(e).on("touchstart.zoom",M5).on("touchmove.zoom",fH).on("touchend.zoom touchcancel.zoom",gH).style("-webkit-tap-highlight-color","rgba(0,0,0,0)")}u.transform=function(l,S,c,f){var b=l.selection?l.selection():l;b.property("__zoom",MH),l!==b?K(l,S,c,f):b.interrupt().each(function(){P(this,arguments).event(f).start().zoom(null,typeof S=="function"?S.apply(this,arguments):S).end()})},u.scaleBy=function(l,S,c,f){u.scaleTo(l,function(){var b=this.__zoom.k,B=typeof S=="function"?S.apply(this,arguments):S;return b*B},c,f)},u.scaleTo=function(l,S,c,f){u.transform(l,function(){var b=C.apply(this,arguments),B=this.__zoom,R=c==null?J(b):typeof c=="function"?c.apply(this,arguments):c,I=B.invert(R),j=typeof S=="function"?S.apply(this,arguments):S;return V($(O(B,j),R,I),b,t)},c,f)},u.translateBy=function(l,S,c,f){u.transform(l,function(){return V(this.__zoom.translate(typeof S=="function"?S.apply(this,arguments):S,typeof c=="function"?c.apply(this,arguments):c),C.apply(this,arguments),t)},null,f)},u.translateTo=function(l,S,c,f,b){u.transform(l,function(){var B=C.apply(this,arguments),R=this.__zoom,I=f==null?J(B):typeof f=="function"?f.apply(this,arguments):f;return V(w3.translate(I[0],I[1]).scale(R.k).translate(typeof S=="function"?-S.apply(this,arguments):-S,typeof c=="function"?-c.apply(this,arguments):-c),B,t)},f,b)};function O(l,S){return S=Math.max(r[0],Math.min(r[1],S)),S===l.k?l:new s2(S,l.x,l.y)}function $(l,S,c){var f=S[0]-c[0]*l.k,b=S[1]-c[1]*l.k;return f===l.x&&b===l.y?l:new s2(l.k,f,b)}function J(l){return[(+l[0][0]+ +l[1][0])/2,(+l[0][1]+ +l[1][1])/2]}function K(l,S,c,f){l.on("start.zoom",function(){P(this,arguments).event(f).start()}).on("interrupt.zoom end.zoom",function(){P(this,arguments).event(f).end()}).tween("zoom",function(){var b=this,B=arguments,R=P(b,B).event(f),I=C.apply(b,B),j=c==null?J(I):typeof c=="function"?c.apply(b,B):c,$1=Math.max(I[1][0]-I[0][0],I[1][1]-I[0][1]),t1=b.__zoom,y1=typeof S=="function"?S.apply(b,B):S,j1=i(t1.invert(j).concat($1/t1.k),y1.invert(j).concat($1/y1.k));return function(w1){if(w1===1)w1=y1;else{var X1=j1(w1),a7=$1/X1[2];w1=new s2(a7,j[0]-X1[0]*a7,j[1]-X1[1]*a7)}R.zoom(null,w1)}})}function P(l,S,c){return!c&&l.__zooming||new E(l,S)}function E(l,S){this.that=l,this.args=S,this.active=0,this.sourceEvent=null,this.extent=C.apply(l,S),this.taps=0}E.prototype={event:function(l){return l&&(this.sourceEvent=l),this},start:function(){return++this.active===1&&(this.that.__zooming=this,this.emit("start")),this},zoom:function(l,S){return this.mouse&&l!=="mouse"&&(this.mouse[1]=S.invert(this.mouse[0])),this.touch0&&l!=="touch"&&(this.touch0[1]=S.invert(this.touch0[0])),this.touch1&&l!=="touch"&&(this.touch1[1]=S.invert(this.touch1[0])),this.that.__zoom=S,this.emit("zoom"),this},end:function(){return--this.active===0&&(delete this.that.__zooming,this.emit("end")),this},emit:function(l){var S=R1(this.that).datum();o.call(l,this.that,new ct(l,{sourceEvent:this.sourceEvent,target:u,transform:this.that.__zoom,dispatch:o}),S)}};function O1(l,...S){if(!H.apply(this,arguments))return;var c=P(this,S).event(l),f=this.__zoom,b=Math.max(r[0],Math.min(r[1],f.k*Math.pow(2,L.apply(this,arguments)))),B=A2(l);if(c.wheel)(c.mouse[0][0]!==B[0]||c.mouse[0][1]!==B[1])&&(c.mouse[1]=f.invert(c.mouse[0]=B)),clearTimeout(c.wheel);else{if(f.k===b)return;c.mouse=[B,f.invert(B)],O3(this),c.start()}y3(l),c.wheel=setTimeout(R,x),c.zoom("mouse",V($(O(f,b),c.mouse[0],c.mouse[1]),c.extent,t));function R(){c.wheel=null,c.end()}}function q1(l,...S){if(p||!H.apply(this,arguments))return;var c=l.currentTarget,f=P(this,S,!0).event(l),b=R1(l.view).on("mousemove.zoom",j,!0).on("mouseup.zoom",$1,!0),B=A2(l,c),R=l.clientX,I=l.clientY;eH(l.view),$4(l),f.mouse=[B,this.__zoom.invert(B)],O3(this),f.start();function j(t1){if(y3(t1),!f.moved){var y1=t1.clientX-R,j1=t1.clientY-I;f.moved=y1*y1+j1*j1>Z}f.event(t1).zoom("mouse",V($(f.that.__zoom,f.mouse[0]=A2(t1,c),f.mouse[1]),f.extent,t))}function $1(t1){b.on("mousemove.zoom mouseup.zoom",null),rH(t1.view,f.moved),y3(t1),f.event(t1).end()}}function K1(l,...S){if(H.apply(this,arguments)){var c=this.__zoom,f=A2(l.changedTouches?l.changedTouches[0]:l,this),b=c.invert(f),B=c.k*(l.shiftKey?.5:2),R=V($(O(c,B),f,b),C.apply(this,S),t);y3(l),M>0?R1(this).transition().duration(M).call(K,R,f,l):R1(this).call(u.transform,R,f,l)}}function M5(l,...S){if(H.apply(this,arguments)){var c=l.touches,f=c.length,b=P(this,S,l.changedTouches.length===f).event(l),B,R,I,j;for($4(l),R=0;R<f;++R)I=c[R],j=A2(I,this),j=[j,this.__zoom.invert(j),I.identifier],b.touch0?!b.touch1&&b.touch0[2]!==j[2]&&(b.touch1=j,b.taps=0):(b.touch0=j,B=!0,b.taps=1+!!a);a&&(a=clearTimeout(a)),B&&(b.taps<2&&(n=j[0],a=setTimeout(function(){a=null},d)),O3(this),b.start())}}function fH(l,...S){if(this.__zooming){var c=P(this,S).event(l),f=l.changedTouches,b=f.length,B,R,I,j;for(y3(l),B=0;B<b;++B)R=f[B],I=A2(R,this),c.touch0&&c.touch0[2]===R.identifier?c.touch0[0]=I:c.touch1&&c.touch1[2]===R.identifier&&(c.touch1[0]=I);if(R=c.that.__zoom,c.touch1){var $1=c.touch0[0],t1=c.touch0[1],y1=c.touch1[0],j1=c.touch1[1],w1=(w1=y1[0]-$1[0])*w1+(w1=y1[1]-$1[1])*w1,X1=(X1=j1[0]-t1[0])*X1+(X1=j1[1]-t1[1])*X1;R=O(R,Math.sqrt(w1/X1)),I=[($1[0]+y1[0])/2,($1[1]+y1[1])/2],j=[(t1[0]+j1[0])/2,(t1[1]+j1[1])/2]}else if(c.touch0)I=c.touch0[0],j=c.touch0[1];else return;c.zoom("touch",V($(R,I,j),c.extent,t))}}function gH(l,...S){if(this.__zooming){var c=P(this,S).event(l),f=l.changedTouches,b=f.length,B,R;for($4(l),p&&clearTimeout(p),p=setTimeout(function(){p=null},d),B=0;B<b;++B)R=f[B],c.touch0&&c.touch0[2]===R.identifier?delete c.touch0:c.touch1&&c.touch1[2]===R.identifier&&delete c.touch1;if(c.touch1&&!c.touch0&&(c.touch0=c.touch1,delete c.touch1),c.touch0)c.touch0[1]=this.__zoom.invert(c.touch0[0]);else if(c.end(),c.taps===2&&(R=A2(R,this),Math.hypot(n[0]-R[0],n[1]-R[1])<h)){var I=R1(this).on("dblclick.zoom");I&&I.apply(this,arguments)}}}return u.wheelDelta=function(l){return arguments.length?(L=typeof l=="function"?l:e7(+l),u):L},u.filter=function(l){return arguments.length?(H=typeof l=="function"?l:e7(!!l),u):H},u.touchable=function(l){return arguments.length?(e=typeof l=="function"?l:e7(!!l),u):e},u.extent=function(l){return arguments.length?(C=typeof l=="function"?l:e7([[+l[0][0],+l[0][1]],[+l[1][0],+l[1][1]]]),u):C},u.scaleExtent=function(l){return arguments.length?(r[0]=+l[0],r[1]=+l[1],u):[r[0],r[1]]},u.translateExtent=function(l){return arguments.length?(t[0][0]=+l[0][0],t[1][0]=+l[1][0],t[0][1]=+l[0][1],t[1][1]=+l[1][1],u):[[t[0][0],t[0][1]],[t[1][0],t[1][1]]]},u.constrain=function(l){return arguments.length?(V=l,u):V},u.duration=function(l){return arguments.length?(M=+l,u):M},u.interpolate=function(l){return arguments.length?(i=l,u):i},u.on=function(){var l=o.on.apply(o,arguments);return l===o?u:l},u.clickDistance=function(l){return arguments.length?(Z=(l=+l)*l,u):Math.sqrt(Z)},u.tapDistance=function(l){return arguments.length?(h=+l,u):h},u}var e7,w3,oH=s(()=>{o4();tH();y4();s3();F4();e7=H=>()=>H;s2.prototype={constructor:s2,scale:function(H){return H===1?this:new s2(this.k*H,this.x,this.y)},translate:function(H,C){return H===0&C===0?this:new s2(this.k,this.x+this.k*H,this.y+this.k*C)},apply:function(H){return[H[0]*this.k+this.x,H[1]*this.k+this.y]},applyX:function(H){return H*this.k+this.x},applyY:function(H){return H*this.k+this.y},invert:function(H){return[(H[0]-this.x)/this.k,(H[1]-this.y)/this.k]},invertX:function(H){return(H-this.x)/this.k},invertY:function(H){return(H-this.y)/this.k},rescaleX:function(H){return H.copy().domain(H.range().map(this.invertX,this).map(H.invert,H))},rescaleY:function(H){return H.copy().domain(H.range().map(this.invertY,this).map(H.invert,H))},toString:function(){return"translate("+this.x+","+this.y+") scale("+this.k+")"}};w3=new s2(1,0,0);N4.prototype=s2.prototype});function t7(){return matchMedia("(prefers-reduced-motion: reduce)").matches?0:320}var t5,Ot,yt,wt,r7,aH=s(()=>{"use strict";s3();F4();oH();t5=12,Ot=1.25,yt=3,wt=5;r7=class{constructor(C,V){this.element=C;this.wasMoved=!1;this.behaviour=iH().clickDistance(wt);this.size={width:0,height:0};this.behaviour.on("zoom",({sourceEvent:L})=>{this.wasMoved||=!!L,V()}),this.canvas=R1(C).call(this.behaviour).on("dblclick.zoom",null)}get transform(){return N4(this.element)}get view(){let{k:C}=this.transform;return{...this.toScene({x:0,y:0}),width:this.size.width/C,height:this.size.height/C}}toScene({x:C,y:V}){return{x:this.transform.invertX(C),y:this.transform.invertY(V)}}limit(C,V){this.size=C;let[L,e]=[C.width/2,C.height/2];this.behaviour.scaleExtent([this.zoomToFit(V)*.7,yt]).translateExtent([[V.x-L,V.y-e],[V.x+V.width+L,V.y+V.height+e]])}show(C,V){let L=this.zoomToFit(C),e=this.size.width/2-(C.x+C.width/2)*L;this.move(e,this.size.height/2-(C.y+C.height/2)*L,L,V),this.wasMoved=!1}reveal(C,V){let{x:L,y:e,k:r}=this.transform,t=Math.min(r,this.zoomToFit(C)),M=(a,n,p,d)=>Math.max(t5-n*t,Math.min(a,d-t5-(n+p)*t)),{width:i,height:o}=this.size;this.move(M(L,C.x,C.width,i),M(e,C.y,C.height,o),t,V)}restore({x:C,y:V,k:L},e){this.move(C,V,L,e),this.wasMoved=!0}zoomBy(C){this.behaviour.scaleBy(this.canvas.transition().duration(t7()),C),this.wasMoved=!0}zoomToFit({width:C,height:V}){let[L,e]=[this.size.width-2*t5,this.size.height-2*t5];return Math.max(.01,Math.min(Ot,L/C,e/V))}move(C,V,L,e){let r=e?this.canvas.transition().duration(e):this.canvas;this.behaviour.transform(r,w3.translate(C,V).scale(L))}}});function AH(H,C,V){let L=V<.5?4*V**3:1-4*(1-V)**3,e=(i,o)=>i+(o-i)*L,r=new Map(H.dots.map(i=>[i.key,i])),t=new Map(H.rooms.map(i=>[i.key,i])),M=C.rooms.length?void 0:r.get(C.dots.at(-1)?.key??"");return{...C,dots:C.dots.map(i=>{let o=r.get(i.key);return{...i,...R5(o??M??i,i,L),radius:e(o?.radius??0,i.radius)}}),rooms:C.rooms.map(i=>{let o=t.get(i.key)??i,a={width:e(o.width,i.width),height:e(o.height,i.height)};return{...i,...R5(o,i,L),...a}})}}var nH,bt,M7,dH=s(()=>{"use strict";b2();n1();nH=1800,bt=3e4;M7=class{constructor(){this.litAt=new Map}notice(C,V,L){let e=performance.now(),r=C.filter(({key:t,node:M})=>{let i=(M&&m1(M))??"",[o,a]=[V.states[i],L.states[i]];return!o||!a||o===a?!1:o.state===a.state?o.attributes.last_triggered!==a.attributes.last_triggered:!(e-(this.litAt.get(t)??-1/0)<bt&&Number.isFinite(Number(a.state)))});for(let{key:t}of r)this.litAt.set(t,e);return r.length>0}at(C){let V=[...this.litAt].filter(([,L])=>C-L<nH);return new Map(V.map(([L,e])=>[L,1-((C-e)/nH)**2]))}}});var i7,pH=s(()=>{"use strict";i7=class{constructor(C){this.context=C;this.fitted=new Map;this.font=""}setFont(C){this.context.font=this.font=C}lines(C,V,L){let e=`${this.font} ${Math.round(V)} ${L} ${C}`,r=this.fitted.get(e)??this.wrap(C.trim(),V,L);return this.fitted.set(e,r),r}wrap(C,V,L){let e=/[\s_-]/.test(C)?1:1.15;if(this.context.measureText(C).width<=V*e)return[C];if(L===1){let i=`…${/\s\d{1,3}$/.exec(C)?.[0]??""}`;return[this.longestStart(C,V,i).trimEnd()+i]}let r=this.longestStart(C,V,""),t=/^.*[\s_-]/.exec(C.slice(0,r.length+1))?.[0],M=t??this.longestStart(C.slice(0,-3),V,"-");return[t?M.trimEnd():`${M}-`,...this.wrap(C.slice(M.length),V,L-1)]}longestStart(C,V,L){let e="";for(let r of C){if(this.context.measureText(e+r+L).width>V)break;e+=r}return e}}});var mH,kt,Tt,I4,o7,lH=s(()=>{"use strict";z();b2();n1();c0();k2();pH();mH=.25,kt=.5,Tt=.55,I4=9,o7=class{constructor(C,V,L){this.context=C;this.palette=V;this.icons=L;this.fitter=new i7(C)}paint(C){let{scene:V,view:L,selected:e}=C,r=e&&g1(e)?e:void 0,t=V.dots.filter(o=>w2(_1([o],E5),L)),M=({node:o,faint:a})=>r?o===r.from||o===r.to?1:mH:a?kt:1,i=V.rooms.filter(o=>w2(o,L));Object.assign(this.context,{lineJoin:"round",textBaseline:"middle"});for(let o of i)this.floor(o,C);for(let o of V.lines){let a=C.lineOpacity*(r&&o.link!==r?mH:1);w2(o.box,L)&&this.line(o,a,o.link===r||o===C.hovered)}for(let o of i)this.heading(o,C);for(let o of t)this.dot(o,M(o),C);if(C.zoom>=Tt){let o=this.palette.colour(V.rooms.length?"copilot-room":"card-background-color");for(let a of t)this.label(a,M(a),V.crossed.has(a.key)?o:void 0)}}floor(C,{hovered:V}){let{context:L}=this;L.beginPath(),L.roundRect(C.x,C.y,C.width,C.height,12),this.fill(this.palette.colour("copilot-room"),1),C===V&&this.fill(this.palette.colour("primary-text-color"),.03)}heading(C,{hass:V,zoom:L}){let{context:e,palette:r}=this,t=Math.min(28,Math.max(14,Math.round(10/L))),[M,i,o]=[C.y+M2/2,C.x+C.width-12,r.colour("secondary-text-color")],a=t<=18,n=C.x+(a?36:10),p=a?C.isOpen?20:C.more?14+7*String(C.more).length:0:0;if(e.globalAlpha=1,a){let d=C.area?this.icons.of(V,C.area):this.icons.path(o9);this.icon(d,{x:C.x+21,y:M},18,o),C.isOpen&&this.icon(this.icons.path(b3),{x:i-7,y:M},20,o)}this.setText(500,t,"left",r.colour("primary-text-color")),e.fillText(this.fitter.lines(C.name,i-p-n,1).join(),n,M+1),p&&!C.isOpen&&(this.setText(500,12,"right",r.colour("copilot-accent-text")),e.fillText(`+${C.more}`,i,M+1))}line({link:C,points:V},L,e){let{context:r}=this,{width:t,dash:M}=u0[C.origin],[i,o]=[V.at(-1),this.palette.colour(`copilot-${C.origin}`)];if(!i||!L)return;let a=z1(C),n=a?V.filter(d=>Z1(d,i)>I4-2):V,p=a3(n.at(-1)??i,i);if(r.strokeStyle=o,this.trace(a?[...n,X2(i,p,2-I4)]:V),e&&(Object.assign(r,{lineCap:"round",globalAlpha:L*.2,lineWidth:t+8}),r.stroke()),Object.assign(r,{globalAlpha:L,lineWidth:C.type==="triggers"?t:Math.min(t,2)}),r.setLineDash(M),r.lineCap=M.length?"butt":"round",r.stroke(),r.setLineDash([]),a){let d=x=>X2(i,p+x,-I4-t/2);this.trace([d(.48),i,d(-.48)]),this.fill(o,L)}}dot(C,V,{hass:L,glows:e,selected:r,hovered:t}){let{context:M,palette:i}=this,{node:o,radius:a}=C,n=o?.type==="entity"?L.states[o.id]:void 0,p=n?i.ofState(n):i.colour(o?.moment?`copilot-${o.links[0]?.origin??""}`:"secondary-text-color"),d=e.get(C.key);if(d)for(let x of[6,12])this.circle(C,a+x),this.fill(i.colour("copilot-glow"),d*.4);this.circle(C,a),this.fill(i.colour("card-background-color"),1),this.fill(p,V*(C===t?.3:.16)),o&&o===r&&(Object.assign(M,{globalAlpha:1,lineWidth:2,strokeStyle:p}),M.stroke()),M.globalAlpha=V,this.icon(this.icons.of(L,o),C,a*1.15,p)}label(C,V,L){let{context:e,palette:r}=this,t=C.labelWidth;this.setText(400,12,"center",r.colour("primary-text-color"));let M=this.fitter.lines(C.label,t,2),i=C.caption?this.fitter.lines(C.caption,t,1):[],o=(M.length+i.length)*w0,a=C.labelAbove?C.y-C.radius-3-o:C.y+C.radius+4;Object.assign(e,{globalAlpha:V,strokeStyle:L,lineWidth:4}),[...M,...i].forEach((n,p)=>{let d=a+(p+.5)*w0;p===M.length&&(e.fillStyle=r.colour("secondary-text-color")),L&&e.strokeText(n,C.x,d,t),e.fillText(n,C.x,d,t)})}icon(C,{x:V,y:L},e,r){let{context:t}=this;t.save(),t.translate(V-e/2,L-e/2),t.scale(e/24,e/24),t.fillStyle=r,t.fill(C),t.restore()}setText(C,V,L,e){this.fitter.setFont(`${C} ${V}px ${this.palette.font}`),Object.assign(this.context,{textAlign:L,fillStyle:e})}circle({x:C,y:V},L){this.context.beginPath(),this.context.arc(C,V,L,0,2*Math.PI)}trace(C){this.context.beginPath();for(let{x:V,y:L}of C)this.context.lineTo(V,L)}fill(C,V){Object.assign(this.context,{fillStyle:C,globalAlpha:V}).fill()}}});var Pt,sH,Q1,vH=s(()=>{"use strict";_();Q();L1();e2();v1();aH();b2();N7();dH();lH();c0();k2();Pt=2,sH={mouse:7,touch:14},Q1=class extends T{constructor(){super(...arguments);this.summary="";this.size={width:0,height:0};this.isInSight=!0;this.glows=new M7;this.observers=[new ResizeObserver(()=>this.arrange()),new IntersectionObserver(V=>{this.isInSight=V.at(-1)?.isIntersecting??!0,this.requestFrame()})]}connectedCallback(){super.connectedCallback();for(let V of this.observers)V.observe(this);document.fonts.ready.then(()=>this.restyle())}disconnectedCallback(){super.disconnectedCallback();for(let V of this.observers)V.disconnect()}shouldUpdate(V){let L=V.get("hass");if(L&&this.scene&&this.camera){let{view:e}=this.camera,r=this.scene.dots.filter(t=>w2(_1([t],t.radius),e));this.glows.notice(r,L,this.hass)&&this.requestFrame(),(L.themes!==this.hass.themes||L.areas!==this.hass.areas)&&this.restyle()}return super.shouldUpdate(V)}firstUpdated(){this.camera=new r7(this.canvas,()=>this.requestFrame()),this.icons=new v0(this.workshop,()=>this.requestFrame())}updated(V){(V.has("shot")||V.has("selected"))&&this.arrange()}render(){return A`<canvas
        tabindex="-1"
        role="img"
        aria-label=${this.summary}
        @click=${this.tap}
        @pointermove=${V=>this.hover(V.buttons?void 0:this.targetOf(V))}
        @pointerleave=${()=>this.hover(void 0)}
      ></canvas>
      <div class="workshop" hidden></div>`}zoomBy(V){this.camera?.zoomBy(V)}showAll(){this.scene&&this.camera?.show(this.scene.bounds,t7())}arrange(){let{shot:V,shown:L,camera:e,clientWidth:r,clientHeight:t}=this;if(!V||!e||!r||!t)return;let M=r!==this.size.width||t!==this.size.height;this.size={width:r,height:t};let i={width:r-2*t5,height:t-2*t5},o=this.selected&&this.wholeSize?this.wholeSize:i,a=V.isHome?JSON.stringify(o)!==JSON.stringify(this.wholeSize):M;this.wholeSize=o;let n=L?t7():0;L?.isHome&&!V.isHome&&(this.leftHome=e.wasMoved?{subject:L.subject,transform:e.transform}:void 0),(!this.scene||V!==L||a)&&(this.glide=this.scene&&{from:this.scene,start:performance.now(),milliseconds:n},this.scene=V.layOut(V.isHome?o:i),this.shown=V,T1(this,"graph-scene",this.scene)),e.limit(this.size,this.scene.bounds),this.aim(e,this.scene,V,L,n),M?this.draw():this.requestFrame()}aim(V,L,e,r,t){let M=e.subject!==r?.subject,i=e.isHome?L.lines.find(({link:a})=>a===this.selected):void 0,o=L.rooms.find(({key:a})=>e!==r&&a===e.room);M&&this.leftHome?.subject===e.subject?V.restore(this.leftHome.transform,t):i&&!M?V.reveal(_1(i.points,64),t):o&&!M?(V.reveal({...o,height:Math.min(o.height,V.view.height*.9)},t),V.wasMoved=!0):(M||!V.wasMoved)&&V.show(L.start,t)}tap(V){this.canvas.focus({preventScroll:!0}),T1(this,"graph-tap",this.targetOf(V))}targetOf({offsetX:V,offsetY:L,pointerType:e}){let{scene:r,camera:t}=this,M=e==="touch"?sH.touch:sH.mouse;return r&&t&&Z8(r,t.toScene({x:V,y:L}),M/t.transform.k)}hover(V){let L=V&&Object.values(V)[0];if(L===this.hovered)return;this.hovered=L,this.canvas.style.cursor=V?"pointer":"";let e=V&&("dot"in V?V.dot.node:"line"in V?V.line.link.habit:void 0);this.canvas.title=e?.name??"",this.requestFrame()}restyle(){this.painter=void 0,this.requestFrame()}requestFrame(){!this.isInSight||!this.isConnected||(this.frame??=requestAnimationFrame(()=>{this.frame=void 0,this.draw()}))}draw(){let{canvas:V,camera:L,icons:e,scene:r,glide:t,hass:M,selected:i,hovered:o}=this,a=r&&V.getContext("2d");if(!a||!L||!e)return;let n=Math.min(Pt,devicePixelRatio),[p,d]=[Math.round(this.size.width*n),Math.round(this.size.height*n)];(V.width!==p||V.height!==d)&&Object.assign(V,{width:p,height:d});let{x,y:Z,k:h}=L.transform;a.resetTransform(),a.clearRect(0,0,p,d),a.setTransform(h*n,0,0,h*n,x*n,Z*n);let u=performance.now(),O=t?.milliseconds?Math.min(1,(u-t.start)/t.milliseconds):1,$=this.glows.at(u);this.painter??=new o7(a,new x0(this),e),this.painter.paint({scene:t&&O<1?AH(t.from,r,O):r,lineOpacity:Math.max(0,O*4-3),view:L.view,zoom:h,hass:M,selected:i,hovered:o,glows:$}),(O<1||$.size)&&this.requestFrame()}};Q1.styles=[W,g`
      :host {
        position: relative;
      }
      canvas {
        position: absolute;
        width: 100%;
        height: 100%;
        cursor: grab;
        touch-action: none;
      }
      canvas:focus-visible {
        outline: none;
      }
    `],v([k({attribute:!1})],Q1.prototype,"shot",2),v([k({attribute:!1})],Q1.prototype,"selected",2),v([k({attribute:!1})],Q1.prototype,"summary",2),v([M1("canvas")],Q1.prototype,"canvas",2),v([M1(".workshop")],Q1.prototype,"workshop",2),Q1=v([D("home-copilot-graph-picture")],Q1)});var xH,uH=s(()=>{"use strict";_();xH=g`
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
`});var cH,D1,ZH=s(()=>{"use strict";z();_();Q();q();C0();G();N1();i1();V1();v8();W7();B8();q8();o3();K8();n1();vH();P0();uH();cH=1.5,D1=class extends x1{constructor(){super();this.isList=!1;this.showsFilters=!1;this.drawn=[];this.graph=new Y(this,{load:async()=>new s0(await N(this.hass,"graph",{language:this.language})),follows:["graph_nodes","graph_edges","habits","last_learned"]});this.change=V=>this.explore(()=>this.exploration?.change(V));this.hassListeners.add(()=>{for(let V of[this.picture,this.details])V&&(V.hass=this.hass)})}get t(){return i2(this.language)}setConfig(V){m8(V,i2(b1())),super.setConfig(V),this.isList=V.view==="list",this.exploration=void 0}getCardSize(){return 11}getGridOptions(){return{columns:"full",rows:"auto",min_columns:9,min_rows:6}}renderContent(){return this.graph.render(V=>{let{t:L}=this;if(!V.ofType("entity").length)return C1(d7,L("empty"),L("empty_hint"));let e=l8(this.config,V),r=this.exploration??=new _0(V,e??M3,this.config.max_habits??S0);r.graph!==V&&(r.graph=V);let{selected:t}=r;return A`<div class="frame" @keydown=${this.leaveOnEscape} @graph-select=${this.select}>
        ${this.toolbar(r)}
        ${e?m:e1("warning",L("unknown_zone",{name:this.config.zone??""}))}
        <div class="body ${t?"with-details":""}">
          <div class="stage">${this.stage(r)}</div>
          ${t?A`<home-copilot-graph-details
                  role="region"
                  aria-label=${L("details")}
                  .hass=${this.hass}
                  .selected=${t}
                ></home-copilot-graph-details>`:m}
        </div>
      </div>`})}toolbar({graph:V,filter:L}){let{t:e,isList:r}=this,t=i=>this.change({text:i.target.value}),M=i3.some(i=>L[i]);return A`<div class="toolbar">
      <label class="search grow">
        ${w(v2)}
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
        ${w(t9)}
      </button>
      <div class="filters wrap ${this.showsFilters?"":"folded"}">
        ${n8(this.hass,V,L,this.change,e)}
      </div>
      ${U(r?d7:i9,e(r?"as_graph":"as_list"),()=>this.isList=!r)}
    </div>`}stage(V){let{t:L,hass:e}=this,{graph:r,matches:t,selected:M,middle:i,filter:o}=V,a=this.summary(V),n;return!t.nodes.length&&!i?n=C1(v2,L("no_match"),void 0,F(L("clear"),()=>this.change(M3))):this.isList?n=A`<home-copilot-graph-list
        .hass=${e}
        .graph=${r}
        .found=${t}
        .selected=${M}
      ></home-copilot-graph-list>`:n=A`<home-copilot-graph-picture
          .hass=${e}
          .shot=${V.shot(L)}
          .selected=${M}
          .summary=${L("picture",{summary:a})}
          @graph-scene=${({detail:p})=>this.drawn=p.lines.map(({link:d})=>d)}
          @graph-tap=${({detail:p})=>this.explore(()=>V.tap(p))}
        ></home-copilot-graph-picture>
        ${i?A`<div class="back">${U(G4,L("back"),()=>this.explore(()=>V.goHome()))}</div>`:m}`,A`${n}
      <footer class="wrap">
        ${A8(o,this.change,L)}
        <span class="summary grow small secondary" role="status"
          >${i&&!this.isList?m:a}</span
        >
        ${this.isList?m:this.zoomButtons()}
      </footer>`}summary({graph:V,matches:L}){let{t:e}=this,r=L.habits.length,t=this.isList?r:this.drawn.filter(({habit:i})=>i).length,M=e(V.habits.length?t<r?"some_habits":"habits":"no_habits",{count:r,shown:t});return`${e("things",{count:L.nodes.length})} · ${M}`}zoomButtons(){let{t:V}=this;return A`<div class="zoom">
      ${U(u9,V("zoom_out"),()=>this.picture?.zoomBy(1/cH))}
      ${U(n5,V("zoom_in"),()=>this.picture?.zoomBy(cH))}
      ${U(M9,V("show_all"),()=>this.picture?.showAll())}
    </div>`}explore(V){V(),this.redraw()}async select(V){if(!V.detail){this.close();return}V.target!==this.details&&(this.opener=V.composedPath()[0]);let L=V.detail;this.explore(()=>this.exploration?.select(L,e=>!this.isList&&this.drawn.includes(e))),await this.updateComplete,this.details?.focus()}close(){this.explore(()=>this.exploration?.goHome()),this.opener?.focus(),this.opener=void 0}leaveOnEscape(V){V.key!=="Escape"||!this.exploration?.selected||(V.stopPropagation(),this.close())}};D1.styles=[x1.styles,d8,xH],v([y()],D1.prototype,"isList",2),v([y()],D1.prototype,"showsFilters",2),v([y()],D1.prototype,"drawn",2),v([M1("home-copilot-graph-picture")],D1.prototype,"picture",2),v([M1("home-copilot-graph-details")],D1.prototype,"details",2),D1=v([v5("home-copilot-brain-graph",H=>{let C=i2(H);return{name:C("card_name"),description:C("card_description"),options:s8(C)}})],D1)});var hH=s(()=>{"use strict";ZH()});var Bt={};var SH=s(()=>{"use strict";t8();hH()});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(SH(),Bt)));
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
lit-html/directive.js:
lit-html/directives/cache.js:
lit-html/directives/repeat.js:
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
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
