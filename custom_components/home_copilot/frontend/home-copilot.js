var SH=Object.defineProperty;var fH=Object.getOwnPropertyDescriptor;var l=(H,C,V)=>()=>{if(V)throw V[0];try{return H&&(C=H(H=0)),C}catch(L){throw V=[L],L}};var x=(H,C,V,L)=>{for(var e=L>1?void 0:L?fH(C,V):C,r=H.length-1,t;r>=0;r--)(t=H[r])&&(e=(L?t(C,V,e):t(e))||e);return L&&e&&SH(C,V,e),e};var U4,Q4,p7,q4,K4,j4,X4,a5,Y4,n5,J4,C9,b3,m7,k3,H9,V9,L9,e9,A5,T3,r9,t9,P3,M9,i9,o9,a9,n9,s7,B3,A9,d9,p9,m9,s9,l9,_3,v9,x9,u9,x2,c9,Z9,h9,S9,d5,l7,f9,g9,v7,O9,R3,y9,w9,b9,F3,k9,T9,W=l(()=>{U4="M20.84 22.73L12.1 14C12.06 14 12.03 14 12 14C10.9 14 10 13.11 10 12C10 11.97 10 11.94 10 11.9L8.4 10.29C8.15 10.81 8 11.38 8 12C8 13.11 8.45 14.11 9.17 14.83L7.76 16.24C6.67 15.15 6 13.65 6 12C6 10.83 6.34 9.74 6.93 8.82L5.5 7.37C4.55 8.67 4 10.27 4 12C4 14.22 4.89 16.22 6.34 17.66L4.93 19.07C3.12 17.26 2 14.76 2 12C2 9.72 2.77 7.63 4.06 5.95L1.11 3L2.39 1.73L22.11 21.46L20.84 22.73M15.93 12.73L17.53 14.33C17.83 13.61 18 12.83 18 12C18 10.35 17.33 8.85 16.24 7.76L14.83 9.17C15.55 9.89 16 10.89 16 12C16 12.25 15.97 12.5 15.93 12.73M19.03 15.83L20.5 17.28C21.44 15.75 22 13.94 22 12C22 9.24 20.88 6.74 19.07 4.93L17.66 6.34C19.11 7.78 20 9.79 20 12C20 13.39 19.65 14.7 19.03 15.83Z",Q4="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,14C16.42,14 20,15.79 20,18V20H4V18C4,15.79 7.58,14 12,14Z",p7="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",q4="M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z",K4="M19 1L14 6V17L19 12.5V1M21 5V18.5C19.9 18.15 18.7 18 17.5 18C15.8 18 13.35 18.65 12 19.5V6C10.55 4.9 8.45 4.5 6.5 4.5C4.55 4.5 2.45 4.9 1 6V20.65C1 20.9 1.25 21.15 1.5 21.15C1.6 21.15 1.65 21.1 1.75 21.1C3.1 20.45 5.05 20 6.5 20C8.45 20 10.55 20.4 12 21.5C13.35 20.65 15.8 20 17.5 20C19.15 20 20.85 20.3 22.25 21.05C22.35 21.1 22.4 21.1 22.5 21.1C22.75 21.1 23 20.85 23 20.6V6C22.4 5.55 21.75 5.25 21 5M10 18.41C8.75 18.09 7.5 18 6.5 18C5.44 18 4.18 18.19 3 18.5V7.13C3.91 6.73 5.14 6.5 6.5 6.5C7.86 6.5 9.09 6.73 10 7.13V18.41Z",j4="M12 3C17.5 3 22 6.58 22 11C22 11.58 21.92 12.14 21.78 12.68C21.19 12.38 20.55 12.16 19.88 12.06C19.96 11.72 20 11.36 20 11C20 7.69 16.42 5 12 5C7.58 5 4 7.69 4 11C4 14.31 7.58 17 12 17L13.09 16.95L13 18L13.08 18.95L12 19C10.81 19 9.62 18.83 8.47 18.5C6.64 20 4.37 20.89 2 21C4.33 18.67 4.75 17.1 4.75 16.5C3.06 15.17 2.05 13.15 2 11C2 6.58 6.5 3 12 3M18 14H20V17H23V19H20V22H18V19H15V17H18V14Z",X4="M12 3C6.5 3 2 6.6 2 11C2 13.2 3.1 15.2 4.8 16.5C4.8 17.1 4.4 18.7 2 21C4.4 20.9 6.6 20 8.5 18.5C9.6 18.8 10.8 19 12 19C17.5 19 22 15.4 22 11S17.5 3 12 3M12 17C7.6 17 4 14.3 4 11S7.6 5 12 5 20 7.7 20 11 16.4 17 12 17M12.2 6.5C11.3 6.5 10.6 6.7 10.1 7C9.5 7.4 9.2 8 9.3 8.7H11.3C11.3 8.4 11.4 8.2 11.6 8.1C11.8 8 12 7.9 12.3 7.9C12.6 7.9 12.9 8 13.1 8.2C13.3 8.4 13.4 8.6 13.4 8.9C13.4 9.2 13.3 9.4 13.2 9.6C13 9.8 12.8 10 12.6 10.1C12.1 10.4 11.7 10.7 11.5 10.9C11.1 11.2 11 11.5 11 12H13C13 11.7 13.1 11.5 13.1 11.3C13.2 11.1 13.4 11 13.6 10.8C14.1 10.6 14.4 10.3 14.7 9.9C15 9.5 15.1 9.1 15.1 8.7C15.1 8 14.8 7.4 14.3 7C13.9 6.7 13.1 6.5 12.2 6.5M11 13V15H13V13H11Z",a5="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",Y4="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z",n5="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",J4="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",C9="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",b3="M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z",m7="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z",k3="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",H9="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",V9="M9,22A1,1 0 0,1 8,21V18H4A2,2 0 0,1 2,16V4C2,2.89 2.9,2 4,2H20A2,2 0 0,1 22,4V16A2,2 0 0,1 20,18H13.9L10.2,21.71C10,21.9 9.75,22 9.5,22V22H9M10,16V19.08L13.08,16H20V4H4V16H10M6,7H18V9H6V7M6,11H15V13H6V11Z",L9="M19,1L17.74,3.75L15,5L17.74,6.26L19,9L20.25,6.26L23,5L20.25,3.75M9,4L6.5,9.5L1,12L6.5,14.5L9,20L11.5,14.5L17,12L11.5,9.5M19,15L17.74,17.74L15,19L17.74,20.25L19,23L20.25,20.25L23,19L20.25,17.74",e9="M2.39 1.73L1.11 3L4.21 6.1C4.08 6.39 4 6.69 4 7V17C4 19.21 7.59 21 12 21C14.3 21 16.38 20.5 17.84 19.73L20.84 22.73L22.11 21.46L2.39 1.73M6 9.64C6.76 10.07 7.7 10.42 8.76 10.65L12.11 14C12.07 14 12.04 14 12 14C9.58 14 7.3 13.4 6 12.45V9.64M12 19C8.13 19 6 17.5 6 17V14.77C7.61 15.55 9.72 16 12 16C12.68 16 13.34 15.95 14 15.87L16.34 18.23C15.33 18.65 13.87 19 12 19M8.64 5.44L7.06 3.86C8.42 3.33 10.13 3 12 3C16.42 3 20 4.79 20 7V16.8L18 14.8V14.77L18 14.78L16.45 13.25C17.05 13.03 17.58 12.76 18 12.45V9.64C16.97 10.22 15.61 10.65 14.06 10.86L12.19 9C15.94 8.94 18 7.5 18 7C18 6.5 15.87 5 12 5C10.66 5 9.54 5.18 8.64 5.44Z",A5="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",T3="M3 6H21V4H3C1.9 4 1 4.9 1 6V18C1 19.1 1.9 20 3 20H7V18H3V6M13 12H9V13.78C8.39 14.33 8 15.11 8 16C8 16.89 8.39 17.67 9 18.22V20H13V18.22C13.61 17.67 14 16.88 14 16S13.61 14.33 13 13.78V12M11 17.5C10.17 17.5 9.5 16.83 9.5 16S10.17 14.5 11 14.5 12.5 15.17 12.5 16 11.83 17.5 11 17.5M22 8H16C15.5 8 15 8.5 15 9V19C15 19.5 15.5 20 16 20H22C22.5 20 23 19.5 23 19V9C23 8.5 22.5 8 22 8M21 18H17V10H21V18Z",r9="M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z",t9="M12,17.5C14.33,17.5 16.3,16.04 17.11,14H6.89C7.69,16.04 9.67,17.5 12,17.5M8.5,11A1.5,1.5 0 0,0 10,9.5A1.5,1.5 0 0,0 8.5,8A1.5,1.5 0 0,0 7,9.5A1.5,1.5 0 0,0 8.5,11M15.5,11A1.5,1.5 0 0,0 17,9.5A1.5,1.5 0 0,0 15.5,8A1.5,1.5 0 0,0 14,9.5A1.5,1.5 0 0,0 15.5,11M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z",P3="M6,2A2,2 0 0,0 4,4V20A2,2 0 0,0 6,22H18A2,2 0 0,0 20,20V8L14,2H6M6,4H13V9H18V20H6V4M8,12V14H16V12H8M8,16V18H13V16H8Z",M9="M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M9.5 11.5C9.5 12.3 8.8 13 8 13H7V15H5.5V9H8C8.8 9 9.5 9.7 9.5 10.5V11.5M14.5 13.5C14.5 14.3 13.8 15 13 15H10.5V9H13C13.8 9 14.5 9.7 14.5 10.5V13.5M18.5 10.5H17V11.5H18.5V13H17V15H15.5V9H18.5V10.5M12 10.5H13V13.5H12V10.5M7 10.5H8V11.5H7V10.5Z",i9="M14,2L20,8V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2H14M18,20V9H13V4H6V20H18M12,12L16,16H13.5V19H10.5V16H8L12,12Z",o9="M6,13H18V11H6M3,6V8H21V6M10,18H14V16H10V18Z",a9="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z",n9="M7,5H21V7H7V5M7,13V11H21V13H7M4,4.5A1.5,1.5 0 0,1 5.5,6A1.5,1.5 0 0,1 4,7.5A1.5,1.5 0 0,1 2.5,6A1.5,1.5 0 0,1 4,4.5M4,10.5A1.5,1.5 0 0,1 5.5,12A1.5,1.5 0 0,1 4,13.5A1.5,1.5 0 0,1 2.5,12A1.5,1.5 0 0,1 4,10.5M7,19V17H21V19H7M4,16.5A1.5,1.5 0 0,1 5.5,18A1.5,1.5 0 0,1 4,19.5A1.5,1.5 0 0,1 2.5,18A1.5,1.5 0 0,1 4,16.5Z",s7="M19.5 17C19.36 17 19.24 17 19.11 17.04L17.5 13.8C17.95 13.35 18.25 12.71 18.25 12C18.25 10.62 17.13 9.5 15.75 9.5C15.61 9.5 15.5 9.5 15.35 9.54L13.74 6.3C14.21 5.84 14.5 5.21 14.5 4.5C14.5 3.12 13.38 2 12 2S9.5 3.12 9.5 4.5C9.5 5.2 9.79 5.84 10.26 6.29L8.65 9.54C8.5 9.5 8.39 9.5 8.25 9.5C6.87 9.5 5.75 10.62 5.75 12C5.75 12.71 6.04 13.34 6.5 13.79L4.89 17.04C4.76 17 4.64 17 4.5 17C3.12 17 2 18.12 2 19.5C2 20.88 3.12 22 4.5 22S7 20.88 7 19.5C7 18.8 6.71 18.16 6.24 17.71L7.86 14.46C8 14.5 8.12 14.5 8.25 14.5C8.38 14.5 8.5 14.5 8.63 14.46L10.26 17.71C9.79 18.16 9.5 18.8 9.5 19.5C9.5 20.88 10.62 22 12 22S14.5 20.88 14.5 19.5C14.5 18.12 13.38 17 12 17C11.87 17 11.74 17 11.61 17.04L10 13.8C10.45 13.35 10.75 12.71 10.75 12C10.75 11.3 10.46 10.67 10 10.21L11.61 6.96C11.74 7 11.87 7 12 7C12.13 7 12.26 7 12.39 6.96L14 10.21C13.54 10.66 13.25 11.3 13.25 12C13.25 13.38 14.37 14.5 15.75 14.5C15.88 14.5 16 14.5 16.13 14.46L17.76 17.71C17.29 18.16 17 18.8 17 19.5C17 20.88 18.12 22 19.5 22S22 20.88 22 19.5C22 18.12 20.88 17 19.5 17M4.5 20.5C3.95 20.5 3.5 20.05 3.5 19.5S3.95 18.5 4.5 18.5 5.5 18.95 5.5 19.5 5.05 20.5 4.5 20.5M13 19.5C13 20.05 12.55 20.5 12 20.5S11 20.05 11 19.5 11.45 18.5 12 18.5 13 18.95 13 19.5M7.25 12C7.25 11.45 7.7 11 8.25 11S9.25 11.45 9.25 12 8.8 13 8.25 13 7.25 12.55 7.25 12M11 4.5C11 3.95 11.45 3.5 12 3.5S13 3.95 13 4.5 12.55 5.5 12 5.5 11 5.05 11 4.5M14.75 12C14.75 11.45 15.2 11 15.75 11S16.75 11.45 16.75 12 16.3 13 15.75 13 14.75 12.55 14.75 12M19.5 20.5C18.95 20.5 18.5 20.05 18.5 19.5S18.95 18.5 19.5 18.5 20.5 18.95 20.5 19.5 20.05 20.5 19.5 20.5Z",B3="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",A9="M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22",d9="M19 3H5A2 2 0 0 0 3 5V19A2 2 0 0 0 5 21H19A2 2 0 0 0 21 19V5A2 2 0 0 0 19 3M5 19V17H8.13A4.13 4.13 0 0 0 9.4 19M19 19H14.6A4.13 4.13 0 0 0 15.87 17H19M19 15H14V16A2 2 0 0 1 10 16V15H5V5H19Z",p9="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z",m9="M13.5,4A1.5,1.5 0 0,0 12,5.5A1.5,1.5 0 0,0 13.5,7A1.5,1.5 0 0,0 15,5.5A1.5,1.5 0 0,0 13.5,4M13.14,8.77C11.95,8.87 8.7,11.46 8.7,11.46C8.5,11.61 8.56,11.6 8.72,11.88C8.88,12.15 8.86,12.17 9.05,12.04C9.25,11.91 9.58,11.7 10.13,11.36C12.25,10 10.47,13.14 9.56,18.43C9.2,21.05 11.56,19.7 12.17,19.3C12.77,18.91 14.38,17.8 14.54,17.69C14.76,17.54 14.6,17.42 14.43,17.17C14.31,17 14.19,17.12 14.19,17.12C13.54,17.55 12.35,18.45 12.19,17.88C12,17.31 13.22,13.4 13.89,10.71C14,10.07 14.3,8.67 13.14,8.77Z",s9="M16,17H5V7H16L19.55,12M17.63,5.84C17.27,5.33 16.67,5 16,5H5A2,2 0 0,0 3,7V17A2,2 0 0,0 5,19H16C16.67,19 17.27,18.66 17.63,18.15L22,12L17.63,5.84Z",l9="M4,1C2.89,1 2,1.89 2,3V7C2,8.11 2.89,9 4,9H1V11H13V9H10C11.11,9 12,8.11 12,7V3C12,1.89 11.11,1 10,1H4M4,3H10V7H4V3M14,13C12.89,13 12,13.89 12,15V19C12,20.11 12.89,21 14,21H11V23H23V21H20C21.11,21 22,20.11 22,19V15C22,13.89 21.11,13 20,13H14M3.88,13.46L2.46,14.88L4.59,17L2.46,19.12L3.88,20.54L6,18.41L8.12,20.54L9.54,19.12L7.41,17L9.54,14.88L8.12,13.46L6,15.59L3.88,13.46M14,15H20V19H14V15Z",_3="M12,18.54L19.37,12.8L21,14.07L12,21.07L3,14.07L4.62,12.81L12,18.54M12,16L3,9L12,2L21,9L12,16M12,4.53L6.26,9L12,13.47L17.74,9L12,4.53Z",v9="M20,11H23V13H20V11M1,11H4V13H1V11M13,1V4H11V1H13M4.92,3.5L7.05,5.64L5.63,7.05L3.5,4.93L4.92,3.5M16.95,5.63L19.07,3.5L20.5,4.93L18.37,7.05L16.95,5.63M12,6A6,6 0 0,1 18,12C18,14.22 16.79,16.16 15,17.2V19A1,1 0 0,1 14,20H10A1,1 0 0,1 9,19V17.2C7.21,16.16 6,14.22 6,12A6,6 0 0,1 12,6M14,21V22A1,1 0 0,1 13,23H11A1,1 0 0,1 10,22V21H14M11,18H13V15.87C14.73,15.43 16,13.86 16,12A4,4 0 0,0 12,8A4,4 0 0,0 8,12C8,13.86 9.27,15.43 11,15.87V18Z",x9="M2,5.27L3.28,4L20,20.72L18.73,22L13.9,17.17L11.29,19.78C9.34,21.73 6.17,21.73 4.22,19.78C2.27,17.83 2.27,14.66 4.22,12.71L5.71,11.22C5.7,12.04 5.83,12.86 6.11,13.65L5.64,14.12C4.46,15.29 4.46,17.19 5.64,18.36C6.81,19.54 8.71,19.54 9.88,18.36L12.5,15.76L10.88,14.15C10.87,14.39 10.77,14.64 10.59,14.83C10.2,15.22 9.56,15.22 9.17,14.83C8.12,13.77 7.63,12.37 7.72,11L2,5.27M12.71,4.22C14.66,2.27 17.83,2.27 19.78,4.22C21.73,6.17 21.73,9.34 19.78,11.29L18.29,12.78C18.3,11.96 18.17,11.14 17.89,10.36L18.36,9.88C19.54,8.71 19.54,6.81 18.36,5.64C17.19,4.46 15.29,4.46 14.12,5.64L10.79,8.97L9.38,7.55L12.71,4.22M13.41,9.17C13.8,8.78 14.44,8.78 14.83,9.17C16.2,10.54 16.61,12.5 16.06,14.23L14.28,12.46C14.23,11.78 13.94,11.11 13.41,10.59C13,10.2 13,9.56 13.41,9.17Z",u9="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",x2="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z",c9="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",Z9="M19,13H5V11H19V13Z",h9="M14,3V5H17.59L7.76,14.83L9.17,16.24L19,6.41V10H21V3M19,19H5V5H12V3H5C3.89,3 3,3.9 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V12H19V19Z",S9="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",d5="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",l7="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z",f9="M12,2A2,2 0 0,1 14,4C14,4.74 13.6,5.39 13,5.73V7H14A7,7 0 0,1 21,14H22A1,1 0 0,1 23,15V18A1,1 0 0,1 22,19H21V20A2,2 0 0,1 19,22H5A2,2 0 0,1 3,20V19H2A1,1 0 0,1 1,18V15A1,1 0 0,1 2,14H3A7,7 0 0,1 10,7H11V5.73C10.4,5.39 10,4.74 10,4A2,2 0 0,1 12,2M7.5,13A2.5,2.5 0 0,0 5,15.5A2.5,2.5 0 0,0 7.5,18A2.5,2.5 0 0,0 10,15.5A2.5,2.5 0 0,0 7.5,13M16.5,13A2.5,2.5 0 0,0 14,15.5A2.5,2.5 0 0,0 16.5,18A2.5,2.5 0 0,0 19,15.5A2.5,2.5 0 0,0 16.5,13Z",g9="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z",v7="M5 3A2 2 0 0 0 3 5H5M7 3V5H9V3M11 3V5H13V3M15 3V5H17V3M19 3V5H21A2 2 0 0 0 19 3M3 7V9H5V7M7 7V11H11V7M13 7V11H17V7M19 7V9H21V7M3 11V13H5V11M19 11V13H21V11M7 13V17H11V13M13 13V17H17V13M3 15V17H5V15M19 15V17H21V15M3 19A2 2 0 0 0 5 21V19M7 19V21H9V19M11 19V21H13V19M15 19V21H17V19M19 19V21A2 2 0 0 0 21 19Z",O9="M2,21L23,12L2,3V10L17,12L2,14V21Z",R3="M11,13.5V21.5H3V13.5H11M9,15.5H5V19.5H9V15.5M12,2L17.5,11H6.5L12,2M12,5.86L10.08,9H13.92L12,5.86M17.5,13C20,13 22,15 22,17.5C22,20 20,22 17.5,22C15,22 13,20 13,17.5C13,15 15,13 17.5,13M17.5,15A2.5,2.5 0 0,0 15,17.5A2.5,2.5 0 0,0 17.5,20A2.5,2.5 0 0,0 20,17.5A2.5,2.5 0 0,0 17.5,15Z",y9="M23,12H17V10L20.39,6H17V4H23V6L19.62,10H23V12M15,16H9V14L12.39,10H9V8H15V10L11.62,14H15V16M7,20H1V18L4.39,14H1V12H7V14L3.62,18H7V20Z",w9="M18,18H6V6H18V18Z",b9="M21,9L17,5V8H10V10H17V13M7,11L3,15L7,19V16H14V14H7V11Z",F3="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z",k9="M8 13C6.14 13 4.59 14.28 4.14 16H2V18H4.14C4.59 19.72 6.14 21 8 21S11.41 19.72 11.86 18H22V16H11.86C11.41 14.28 9.86 13 8 13M8 19C6.9 19 6 18.1 6 17C6 15.9 6.9 15 8 15S10 15.9 10 17C10 18.1 9.1 19 8 19M19.86 6C19.41 4.28 17.86 3 16 3S12.59 4.28 12.14 6H2V8H12.14C12.59 9.72 14.14 11 16 11S19.41 9.72 19.86 8H22V6H19.86M16 9C14.9 9 14 8.1 14 7C14 5.9 14.9 5 16 5S18 5.9 18 7C18 8.1 17.1 9 16 9Z",T9="M13.5,7A6.5,6.5 0 0,1 20,13.5A6.5,6.5 0 0,1 13.5,20H10V18H13.5C16,18 18,16 18,13.5C18,11 16,9 13.5,9H7.83L10.91,12.09L9.5,13.5L4,8L9.5,2.5L10.92,3.91L7.83,7H13.5M6,18H8V20H6V18Z"});var E3,D3,x7,P9,K5,B9,g,_9,u7,c7=l(()=>{E3=globalThis,D3=E3.ShadowRoot&&(E3.ShadyCSS===void 0||E3.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,x7=Symbol(),P9=new WeakMap,K5=class{constructor(C,V,L){if(this._$cssResult$=!0,L!==x7)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=C,this.t=V}get styleSheet(){let C=this.o,V=this.t;if(D3&&C===void 0){let L=V!==void 0&&V.length===1;L&&(C=P9.get(V)),C===void 0&&((this.o=C=new CSSStyleSheet).replaceSync(this.cssText),L&&P9.set(V,C))}return C}toString(){return this.cssText}},B9=H=>new K5(typeof H=="string"?H:H+"",void 0,x7),g=(H,...C)=>{let V=H.length===1?H[0]:C.reduce((L,e,r)=>L+(t=>{if(t._$cssResult$===!0)return t.cssText;if(typeof t=="number")return t;throw Error("Value passed to 'css' function must be a 'css' function result: "+t+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+H[r+1],H[0]);return new K5(V,H,x7)},_9=(H,C)=>{if(D3)H.adoptedStyleSheets=C.map(V=>V instanceof CSSStyleSheet?V:V.styleSheet);else for(let V of C){let L=document.createElement("style"),e=E3.litNonce;e!==void 0&&L.setAttribute("nonce",e),L.textContent=V.cssText,H.appendChild(L)}},u7=D3?H=>H:H=>H instanceof CSSStyleSheet?(C=>{let V="";for(let L of C.cssRules)V+=L.cssText;return B9(V)})(H):H});var gH,OH,yH,wH,bH,kH,$3,R9,TH,PH,j5,X5,N3,F9,J1,Y5=l(()=>{c7();c7();({is:gH,defineProperty:OH,getOwnPropertyDescriptor:yH,getOwnPropertyNames:wH,getOwnPropertySymbols:bH,getPrototypeOf:kH}=Object),$3=globalThis,R9=$3.trustedTypes,TH=R9?R9.emptyScript:"",PH=$3.reactiveElementPolyfillSupport,j5=(H,C)=>H,X5={toAttribute(H,C){switch(C){case Boolean:H=H?TH:null;break;case Object:case Array:H=H==null?H:JSON.stringify(H)}return H},fromAttribute(H,C){let V=H;switch(C){case Boolean:V=H!==null;break;case Number:V=H===null?null:Number(H);break;case Object:case Array:try{V=JSON.parse(H)}catch{V=null}}return V}},N3=(H,C)=>!gH(H,C),F9={attribute:!0,type:String,converter:X5,reflect:!1,useDefault:!1,hasChanged:N3};Symbol.metadata??=Symbol("metadata"),$3.litPropertyMetadata??=new WeakMap;J1=class extends HTMLElement{static addInitializer(C){this._$Ei(),(this.l??=[]).push(C)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(C,V=F9){if(V.state&&(V.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(C)&&((V=Object.create(V)).wrapped=!0),this.elementProperties.set(C,V),!V.noAccessor){let L=Symbol(),e=this.getPropertyDescriptor(C,L,V);e!==void 0&&OH(this.prototype,C,e)}}static getPropertyDescriptor(C,V,L){let{get:e,set:r}=yH(this.prototype,C)??{get(){return this[V]},set(t){this[V]=t}};return{get:e,set(t){let M=e?.call(this);r?.call(this,t),this.requestUpdate(C,M,L)},configurable:!0,enumerable:!0}}static getPropertyOptions(C){return this.elementProperties.get(C)??F9}static _$Ei(){if(this.hasOwnProperty(j5("elementProperties")))return;let C=kH(this);C.finalize(),C.l!==void 0&&(this.l=[...C.l]),this.elementProperties=new Map(C.elementProperties)}static finalize(){if(this.hasOwnProperty(j5("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(j5("properties"))){let V=this.properties,L=[...wH(V),...bH(V)];for(let e of L)this.createProperty(e,V[e])}let C=this[Symbol.metadata];if(C!==null){let V=litPropertyMetadata.get(C);if(V!==void 0)for(let[L,e]of V)this.elementProperties.set(L,e)}this._$Eh=new Map;for(let[V,L]of this.elementProperties){let e=this._$Eu(V,L);e!==void 0&&this._$Eh.set(e,V)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(C){let V=[];if(Array.isArray(C)){let L=new Set(C.flat(1/0).reverse());for(let e of L)V.unshift(u7(e))}else C!==void 0&&V.push(u7(C));return V}static _$Eu(C,V){let L=V.attribute;return L===!1?void 0:typeof L=="string"?L:typeof C=="string"?C.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(C=>this.enableUpdating=C),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(C=>C(this))}addController(C){(this._$EO??=new Set).add(C),this.renderRoot!==void 0&&this.isConnected&&C.hostConnected?.()}removeController(C){this._$EO?.delete(C)}_$E_(){let C=new Map,V=this.constructor.elementProperties;for(let L of V.keys())this.hasOwnProperty(L)&&(C.set(L,this[L]),delete this[L]);C.size>0&&(this._$Ep=C)}createRenderRoot(){let C=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return _9(C,this.constructor.elementStyles),C}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(C=>C.hostConnected?.())}enableUpdating(C){}disconnectedCallback(){this._$EO?.forEach(C=>C.hostDisconnected?.())}attributeChangedCallback(C,V,L){this._$AK(C,L)}_$ET(C,V){let L=this.constructor.elementProperties.get(C),e=this.constructor._$Eu(C,L);if(e!==void 0&&L.reflect===!0){let r=(L.converter?.toAttribute!==void 0?L.converter:X5).toAttribute(V,L.type);this._$Em=C,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(C,V){let L=this.constructor,e=L._$Eh.get(C);if(e!==void 0&&this._$Em!==e){let r=L.getPropertyOptions(e),t=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:X5;this._$Em=e;let M=t.fromAttribute(V,r.type);this[e]=M??this._$Ej?.get(e)??M,this._$Em=null}}requestUpdate(C,V,L,e=!1,r){if(C!==void 0){let t=this.constructor;if(e===!1&&(r=this[C]),L??=t.getPropertyOptions(C),!((L.hasChanged??N3)(r,V)||L.useDefault&&L.reflect&&r===this._$Ej?.get(C)&&!this.hasAttribute(t._$Eu(C,L))))return;this.C(C,V,L)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(C,V,{useDefault:L,reflect:e,wrapped:r},t){L&&!(this._$Ej??=new Map).has(C)&&(this._$Ej.set(C,t??V??this[C]),r!==!0||t!==void 0)||(this._$AL.has(C)||(this.hasUpdated||L||(V=void 0),this._$AL.set(C,V)),e===!0&&this._$Em!==C&&(this._$Eq??=new Set).add(C))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(V){Promise.reject(V)}let C=this.scheduleUpdate();return C!=null&&await C,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let L=this.constructor.elementProperties;if(L.size>0)for(let[e,r]of L){let{wrapped:t}=r,M=this[e];t!==!0||this._$AL.has(e)||M===void 0||this.C(e,void 0,r,M)}}let C=!1,V=this._$AL;try{C=this.shouldUpdate(V),C?(this.willUpdate(V),this._$EO?.forEach(L=>L.hostUpdate?.()),this.update(V)):this._$EM()}catch(L){throw C=!1,this._$EM(),L}C&&this._$AE(V)}willUpdate(C){}_$AE(C){this._$EO?.forEach(V=>V.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(C)),this.updated(C)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(C){return!0}update(C){this._$Eq&&=this._$Eq.forEach(V=>this._$ET(V,this[V])),this._$EM()}updated(C){}firstUpdated(C){}};J1.elementStyles=[],J1.shadowRootOptions={mode:"open"},J1[j5("elementProperties")]=new Map,J1[j5("finalized")]=new Map,PH?.({ReactiveElement:J1}),($3.reactiveElementVersions??=[]).push("2.1.2")});function Q9(H,C){if(!g7(H)||!H.hasOwnProperty("raw"))throw Error("invalid template strings array");return D9!==void 0?D9.createHTML(C):C}function D2(H,C,V=H,L){if(C===H2)return C;let e=L!==void 0?V._$Co?.[L]:V._$Cl,r=H3(C)?void 0:C._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(H),e._$AT(H,V,L)),L!==void 0?(V._$Co??=[])[L]=e:V._$Cl=e),e!==void 0&&(C=D2(H,e._$AS(H,C.values),e,L)),C}var h7,E9,I3,D9,S7,C2,f7,BH,E2,C3,H3,g7,G9,Z7,J5,$9,N9,R2,I9,z9,U9,O7,A,q3,Kt,H2,m,W9,F2,q9,V3,z3,p5,$2,W3,G3,U3,Q3,K9,_H,K3,u2=l(()=>{h7=globalThis,E9=H=>H,I3=h7.trustedTypes,D9=I3?I3.createPolicy("lit-html",{createHTML:H=>H}):void 0,S7="$lit$",C2=`lit$${Math.random().toFixed(9).slice(2)}$`,f7="?"+C2,BH=`<${f7}>`,E2=document,C3=()=>E2.createComment(""),H3=H=>H===null||typeof H!="object"&&typeof H!="function",g7=Array.isArray,G9=H=>g7(H)||typeof H?.[Symbol.iterator]=="function",Z7=`[ 	
\f\r]`,J5=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,$9=/-->/g,N9=/>/g,R2=RegExp(`>|${Z7}(?:([^\\s"'>=/]+)(${Z7}*=${Z7}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),I9=/'/g,z9=/"/g,U9=/^(?:script|style|textarea|title)$/i,O7=H=>(C,...V)=>({_$litType$:H,strings:C,values:V}),A=O7(1),q3=O7(2),Kt=O7(3),H2=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),W9=new WeakMap,F2=E2.createTreeWalker(E2,129);q9=(H,C)=>{let V=H.length-1,L=[],e,r=C===2?"<svg>":C===3?"<math>":"",t=J5;for(let M=0;M<V;M++){let i=H[M],o,a,n=-1,p=0;for(;p<i.length&&(t.lastIndex=p,a=t.exec(i),a!==null);)p=t.lastIndex,t===J5?a[1]==="!--"?t=$9:a[1]!==void 0?t=N9:a[2]!==void 0?(U9.test(a[2])&&(e=RegExp("</"+a[2],"g")),t=R2):a[3]!==void 0&&(t=R2):t===R2?a[0]===">"?(t=e??J5,n=-1):a[1]===void 0?n=-2:(n=t.lastIndex-a[2].length,o=a[1],t=a[3]===void 0?R2:a[3]==='"'?z9:I9):t===z9||t===I9?t=R2:t===$9||t===N9?t=J5:(t=R2,e=void 0);let d=t===R2&&H[M+1].startsWith("/>")?" ":"";r+=t===J5?i+BH:n>=0?(L.push(o),i.slice(0,n)+S7+i.slice(n)+C2+d):i+C2+(n===-2?M:d)}return[Q9(H,r+(H[V]||"<?>")+(C===2?"</svg>":C===3?"</math>":"")),L]},V3=class H{constructor({strings:C,_$litType$:V},L){let e;this.parts=[];let r=0,t=0,M=C.length-1,i=this.parts,[o,a]=q9(C,V);if(this.el=H.createElement(o,L),F2.currentNode=this.el.content,V===2||V===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(e=F2.nextNode())!==null&&i.length<M;){if(e.nodeType===1){if(e.hasAttributes())for(let n of e.getAttributeNames())if(n.endsWith(S7)){let p=a[t++],d=e.getAttribute(n).split(C2),v=/([.?@])?(.*)/.exec(p);i.push({type:1,index:r,name:v[2],strings:d,ctor:v[1]==="."?W3:v[1]==="?"?G3:v[1]==="@"?U3:$2}),e.removeAttribute(n)}else n.startsWith(C2)&&(i.push({type:6,index:r}),e.removeAttribute(n));if(U9.test(e.tagName)){let n=e.textContent.split(C2),p=n.length-1;if(p>0){e.textContent=I3?I3.emptyScript:"";for(let d=0;d<p;d++)e.append(n[d],C3()),F2.nextNode(),i.push({type:2,index:++r});e.append(n[p],C3())}}}else if(e.nodeType===8)if(e.data===f7)i.push({type:2,index:r});else{let n=-1;for(;(n=e.data.indexOf(C2,n+1))!==-1;)i.push({type:7,index:r}),n+=C2.length-1}r++}}static createElement(C,V){let L=E2.createElement("template");return L.innerHTML=C,L}};z3=class{constructor(C,V){this._$AV=[],this._$AN=void 0,this._$AD=C,this._$AM=V}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(C){let{el:{content:V},parts:L}=this._$AD,e=(C?.creationScope??E2).importNode(V,!0);F2.currentNode=e;let r=F2.nextNode(),t=0,M=0,i=L[0];for(;i!==void 0;){if(t===i.index){let o;i.type===2?o=new p5(r,r.nextSibling,this,C):i.type===1?o=new i.ctor(r,i.name,i.strings,this,C):i.type===6&&(o=new Q3(r,this,C)),this._$AV.push(o),i=L[++M]}t!==i?.index&&(r=F2.nextNode(),t++)}return F2.currentNode=E2,e}p(C){let V=0;for(let L of this._$AV)L!==void 0&&(L.strings!==void 0?(L._$AI(C,L,V),V+=L.strings.length-2):L._$AI(C[V])),V++}},p5=class H{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(C,V,L,e){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=C,this._$AB=V,this._$AM=L,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let C=this._$AA.parentNode,V=this._$AM;return V!==void 0&&C?.nodeType===11&&(C=V.parentNode),C}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(C,V=this){C=D2(this,C,V),H3(C)?C===m||C==null||C===""?(this._$AH!==m&&this._$AR(),this._$AH=m):C!==this._$AH&&C!==H2&&this._(C):C._$litType$!==void 0?this.$(C):C.nodeType!==void 0?this.T(C):G9(C)?this.k(C):this._(C)}O(C){return this._$AA.parentNode.insertBefore(C,this._$AB)}T(C){this._$AH!==C&&(this._$AR(),this._$AH=this.O(C))}_(C){this._$AH!==m&&H3(this._$AH)?this._$AA.nextSibling.data=C:this.T(E2.createTextNode(C)),this._$AH=C}$(C){let{values:V,_$litType$:L}=C,e=typeof L=="number"?this._$AC(C):(L.el===void 0&&(L.el=V3.createElement(Q9(L.h,L.h[0]),this.options)),L);if(this._$AH?._$AD===e)this._$AH.p(V);else{let r=new z3(e,this),t=r.u(this.options);r.p(V),this.T(t),this._$AH=r}}_$AC(C){let V=W9.get(C.strings);return V===void 0&&W9.set(C.strings,V=new V3(C)),V}k(C){g7(this._$AH)||(this._$AH=[],this._$AR());let V=this._$AH,L,e=0;for(let r of C)e===V.length?V.push(L=new H(this.O(C3()),this.O(C3()),this,this.options)):L=V[e],L._$AI(r),e++;e<V.length&&(this._$AR(L&&L._$AB.nextSibling,e),V.length=e)}_$AR(C=this._$AA.nextSibling,V){for(this._$AP?.(!1,!0,V);C!==this._$AB;){let L=E9(C).nextSibling;E9(C).remove(),C=L}}setConnected(C){this._$AM===void 0&&(this._$Cv=C,this._$AP?.(C))}},$2=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(C,V,L,e,r){this.type=1,this._$AH=m,this._$AN=void 0,this.element=C,this.name=V,this._$AM=e,this.options=r,L.length>2||L[0]!==""||L[1]!==""?(this._$AH=Array(L.length-1).fill(new String),this.strings=L):this._$AH=m}_$AI(C,V=this,L,e){let r=this.strings,t=!1;if(r===void 0)C=D2(this,C,V,0),t=!H3(C)||C!==this._$AH&&C!==H2,t&&(this._$AH=C);else{let M=C,i,o;for(C=r[0],i=0;i<r.length-1;i++)o=D2(this,M[L+i],V,i),o===H2&&(o=this._$AH[i]),t||=!H3(o)||o!==this._$AH[i],o===m?C=m:C!==m&&(C+=(o??"")+r[i+1]),this._$AH[i]=o}t&&!e&&this.j(C)}j(C){C===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,C??"")}},W3=class extends $2{constructor(){super(...arguments),this.type=3}j(C){this.element[this.name]=C===m?void 0:C}},G3=class extends $2{constructor(){super(...arguments),this.type=4}j(C){this.element.toggleAttribute(this.name,!!C&&C!==m)}},U3=class extends $2{constructor(C,V,L,e,r){super(C,V,L,e,r),this.type=5}_$AI(C,V=this){if((C=D2(this,C,V,0)??m)===H2)return;let L=this._$AH,e=C===m&&L!==m||C.capture!==L.capture||C.once!==L.once||C.passive!==L.passive,r=C!==m&&(L===m||e);e&&this.element.removeEventListener(this.name,this,L),r&&this.element.addEventListener(this.name,this,C),this._$AH=C}handleEvent(C){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,C):this._$AH.handleEvent(C)}},Q3=class{constructor(C,V,L){this.element=C,this.type=6,this._$AN=void 0,this._$AM=V,this.options=L}get _$AU(){return this._$AM._$AU}_$AI(C){D2(this,C)}},K9={M:S7,P:C2,A:f7,C:1,L:q9,R:z3,D:G9,V:D2,I:p5,H:$2,N:G3,U:U3,B:W3,F:Q3},_H=h7.litHtmlPolyfillSupport;_H?.(V3,p5),(h7.litHtmlVersions??=[]).push("3.3.3");K3=(H,C,V)=>{let L=V?.renderBefore??C,e=L._$litPart$;if(e===void 0){let r=V?.renderBefore??null;L._$litPart$=e=new p5(C.insertBefore(C3(),r),r,void 0,V??{})}return e._$AI(H),e}});var y7,c2,RH,j9=l(()=>{Y5();Y5();u2();u2();y7=globalThis,c2=class extends J1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let C=super.createRenderRoot();return this.renderOptions.renderBefore??=C.firstChild,C}update(C){let V=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(C),this._$Do=K3(V,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return H2}};c2._$litElement$=!0,c2.finalized=!0,y7.litElementHydrateSupport?.({LitElement:c2});RH=y7.litElementPolyfillSupport;RH?.({LitElement:c2});(y7.litElementVersions??=[]).push("4.2.2")});var X9=l(()=>{});var B=l(()=>{Y5();u2();j9();X9()});var Y9=l(()=>{});function b(H){return(C,V)=>typeof V=="object"?EH(H,C,V):((L,e,r)=>{let t=e.hasOwnProperty(r);return e.constructor.createProperty(r,L),t?Object.getOwnPropertyDescriptor(e,r):void 0})(H,C,V)}var FH,EH,w7=l(()=>{Y5();FH={attribute:!0,type:String,converter:X5,reflect:!1,hasChanged:N3},EH=(H=FH,C,V)=>{let{kind:L,metadata:e}=V,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),L==="setter"&&((H=Object.create(H)).wrapped=!0),r.set(V.name,H),L==="accessor"){let{name:t}=V;return{set(M){let i=C.get.call(this);C.set.call(this,M),this.requestUpdate(t,i,H,!0,M)},init(M){return M!==void 0&&this.C(t,void 0,H,M),M}}}if(L==="setter"){let{name:t}=V;return function(M){let i=this[t];C.call(this,M),this.requestUpdate(t,i,H,!0,M)}}throw Error("Unsupported decorator location: "+L)}});function O(H){return b({...H,state:!0,attribute:!1})}var J9=l(()=>{w7();});var C6=l(()=>{});var N2,m5=l(()=>{N2=(H,C,V)=>(V.configurable=!0,V.enumerable=!0,Reflect.decorate&&typeof C!="object"&&Object.defineProperty(H,C,V),V)});function H1(H,C){return(V,L,e)=>{let r=t=>t.renderRoot?.querySelector(H)??null;if(C){let{get:t,set:M}=typeof L=="object"?V:e??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return N2(V,L,{get(){let i=t.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&M.call(this,i)),i}})}return N2(V,L,{get(){return r(this)}})}}var H6=l(()=>{m5();});var V6=l(()=>{m5();});var L6=l(()=>{m5();});var e6=l(()=>{m5();});var r6=l(()=>{m5();});var Q=l(()=>{Y9();w7();J9();C6();H6();V6();L6();e6();r6()});var t6,s5,Z2,j3=l(()=>{t6={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},s5=H=>(...C)=>({_$litDirective$:H,values:C}),Z2=class{constructor(C){}get _$AU(){return this._$AM._$AU}_$AT(C,V,L){this._$Ct=C,this._$AM=V,this._$Ci=L}_$AS(C,V){return this.update(C,V)}update(C,V){return this.render(...V)}}});var DH,M6,b7,o6,i6,V2,h2,$H,I2,L3,X3,a6,Y3=l(()=>{u2();({I:DH}=K9),M6=H=>H,b7=(H,C)=>C===void 0?H?._$litType$!==void 0:H?._$litType$===C,o6=H=>H?._$litType$?.h!=null,i6=()=>document.createComment(""),V2=(H,C,V)=>{let L=H._$AA.parentNode,e=C===void 0?H._$AB:C._$AA;if(V===void 0){let r=L.insertBefore(i6(),e),t=L.insertBefore(i6(),e);V=new DH(r,t,H,H.options)}else{let r=V._$AB.nextSibling,t=V._$AM,M=t!==H;if(M){let i;V._$AQ?.(H),V._$AM=H,V._$AP!==void 0&&(i=H._$AU)!==t._$AU&&V._$AP(i)}if(r!==e||M){let i=V._$AA;for(;i!==r;){let o=M6(i).nextSibling;M6(L).insertBefore(i,e),i=o}}}return V},h2=(H,C,V=H)=>(H._$AI(C,V),H),$H={},I2=(H,C=$H)=>H._$AH=C,L3=H=>H._$AH,X3=H=>{H._$AR(),H._$AA.remove()},a6=H=>{H._$AR()}});var n6,A6,d6=l(()=>{u2();j3();Y3();n6=H=>o6(H)?H._$litType$.h:H.strings,A6=s5(class extends Z2{constructor(H){super(H),this.et=new WeakMap}render(H){return[H]}update(H,[C]){let V=b7(this.it)?n6(this.it):null,L=b7(C)?n6(C):null;if(V!==null&&(L===null||V!==L)){let e=L3(H).pop(),r=this.et.get(V);if(r===void 0){let t=document.createDocumentFragment();r=K3(m,t),r.setConnected(!1),this.et.set(V,r)}I2(r,[e]),V2(r,void 0,e)}if(L!==null){if(V===null||V!==L){let e=this.et.get(L);if(e!==void 0){let r=L3(e).pop();a6(H),V2(H,void 0,r),I2(H,[r])}}this.it=C}else this.it=void 0;return this.render(C)}})});var p6=l(()=>{d6()});var m6,l5,s6=l(()=>{u2();j3();Y3();m6=(H,C,V)=>{let L=new Map;for(let e=C;e<=V;e++)L.set(H[e],e);return L},l5=s5(class extends Z2{constructor(H){if(super(H),H.type!==t6.CHILD)throw Error("repeat() can only be used in text expressions")}dt(H,C,V){let L;V===void 0?V=C:C!==void 0&&(L=C);let e=[],r=[],t=0;for(let M of H)e[t]=L?L(M,t):t,r[t]=V(M,t),t++;return{values:r,keys:e}}render(H,C,V){return this.dt(H,C,V).values}update(H,[C,V,L]){let e=L3(H),{values:r,keys:t}=this.dt(C,V,L);if(!Array.isArray(e))return this.ut=t,r;let M=this.ut??=[],i=[],o,a,n=0,p=e.length-1,d=0,v=r.length-1;for(;n<=p&&d<=v;)if(e[n]===null)n++;else if(e[p]===null)p--;else if(M[n]===t[d])i[d]=h2(e[n],r[d]),n++,d++;else if(M[p]===t[v])i[v]=h2(e[p],r[v]),p--,v--;else if(M[n]===t[v])i[v]=h2(e[n],r[v]),V2(H,i[v+1],e[n]),n++,v--;else if(M[p]===t[d])i[d]=h2(e[p],r[d]),V2(H,e[n],e[p]),p--,d++;else if(o===void 0&&(o=m6(t,d,v),a=m6(M,n,p)),o.has(M[n]))if(o.has(M[p])){let c=a.get(t[d]),Z=c!==void 0?e[c]:null;if(Z===null){let h=V2(H,e[n]);h2(h,r[d]),i[d]=h}else i[d]=h2(Z,r[d]),V2(H,e[n],Z),e[c]=null;d++}else X3(e[p]),p--;else X3(e[n]),n++;for(;d<=v;){let c=V2(H,i[v+1]);h2(c,r[d]),i[d++]=c}for(;n<=p;){let c=e[n++];c!==null&&X3(c)}return this.ut=t,I2(H,i),H2}})});var J3=l(()=>{s6()});function X(H){if(H instanceof A1)return H;if(H===3)return new A1("offline","");let{code:C,message:V,error:L,body:e}=H??{};return e?X(e):typeof L=="object"?X(L):C===3?new A1("offline",""):C==="unknown_command"?new A1("not_loaded",""):new A1(String(C??"failed"),V??L??"")}function l6(H){throw X(H)}function D(H,C,V={}){return H.callWS({...V,type:`home_copilot/${C}`}).catch(l6)}async function C0(H,C,V,L){let e={...V,type:`home_copilot/${C}`},r=await H.connection.subscribeMessage(L,e,{resubscribe:!1}).catch(l6);return()=>{r().catch(()=>{})}}var A1,q=l(()=>{"use strict";A1=class extends Error{constructor(V,L){super(L);this.code=V}get mayPass(){return this.code==="offline"||this.code==="not_loaded"}}});function x1(H){return/^(de|gsw)\b/.test(H)?"de":"en"}function g1(){return x1(document.documentElement.lang)}function V1(H,C){return V=>(L,e={})=>{let r={en:H,de:C}[V][L];return(typeof r=="string"?r:r[e.count===1?0:1]).replace(/\{(\w+)\}/g,(M,i)=>e[i]?.toLocaleString(V)??"")}}var L1=l(()=>{"use strict"});var O1,v5=l(()=>{"use strict";L1();O1=V1({loading:"Loading",retry:"Try again",cancel:"Cancel",close:"Close",undo:"Undo",title:"Title",offline:"Home CoPilot is not reachable",offline_hint:"This reconnects by itself. If it lasts, check that its app or container runs, and look for a repair in Settings.",not_loaded:"Home CoPilot is not running",not_loaded_hint:"It may still be starting. Otherwise, check it under Settings, Devices & services.",unauthorized:"For administrators only",unauthorized_hint:"Ask an administrator of this home.",failed:"That did not work",show_more:"Show {count} more",page:"page {page}",week_hours:"When it happens",week_hours_peak:"Most often on {day} around {time}"},{loading:"Wird geladen",retry:"Erneut versuchen",cancel:"Abbrechen",close:"Schließen",undo:"Rückgängig",title:"Titel",offline:"Home CoPilot ist nicht erreichbar",offline_hint:"Die Verbindung kommt von selbst zurück. Falls nicht, prüfe, ob die App oder der Container läuft, und sieh in den Einstellungen nach Reparaturen.",not_loaded:"Home CoPilot läuft nicht",not_loaded_hint:"Vielleicht startet es noch. Sieh sonst unter Einstellungen, Geräte & Dienste nach.",unauthorized:"Nur für Administratoren",unauthorized_hint:"Frag jemanden, der dieses Zuhause verwaltet.",failed:"Das hat nicht geklappt",show_more:"{count} weitere anzeigen",page:"Seite {page}",week_hours:"Wann es passiert",week_hours_peak:"Am häufigsten am {day} gegen {time}"})});var NH,v6,x5,k7=l(()=>{"use strict";NH=[["day",172800,86400],["hour",3600,3600],["minute",60,60]],v6=Date.UTC(2024,0,1),x5=class{constructor(C){this.hass=C}number(C,V={maximumFractionDigits:1}){return C.toLocaleString(this.hass.locale.language,V)}percent(C){return this.number(C,{style:"percent"})}bytes(C){let V=Math.ceil(C/1024);return V<1e3?this.amount(V,"kilobyte"):this.amount(V/1024,"megabyte")}duration(C){let[V,,L]=NH.find(([,e])=>C>=e)??["second",0,1];return this.amount(C/L,V)}date(C){return this.moment(C,{day:"numeric",month:"short"})}time(C){return this.moment(C,{hour:"numeric",minute:"2-digit"})}dateTime(C){return`${this.moment(C,{weekday:"short",day:"numeric",month:"short"})}, ${this.time(C)}`}weekday(C,V="short"){return this.moment(v6+C*864e5,{weekday:V,timeZone:"UTC"})}hour(C){return this.moment(v6+C*36e5,{hour:"numeric",timeZone:"UTC"})}amount(C,V){return this.number(C,{style:"unit",unit:V,maximumFractionDigits:1})}moment(C,V){let{locale:L,config:e}=this.hass,r={12:"h12",24:"h23"}[L.time_format];return new Date(C).toLocaleString(L.language,{timeZone:e.time_zone,hourCycle:r,...V})}}});var IH,zH,WH,z,u1=l(()=>{"use strict";B();IH=g`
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
`,zH=g`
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
`,WH=g`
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
`,z=[IH,zH,WH]});function F(H){return C=>{customElements.get(H)||customElements.define(H,C)}}var GH,k,e1=l(()=>{"use strict";B();Q();v5();k7();L1();u1();GH=["language","locale","themes","user","connected"];k=class extends c2{constructor(){super(...arguments);this.hassListeners=new Set;this.redraws=0}redraw(){this.redraws++}get language(){return x1(this.hass.language)}get isAdmin(){return this.hass.user?.is_admin??!1}get common(){return O1(this.language)}get formats(){return new x5(this.hass)}hassMatters(V){return GH.some(L=>V[L]!==this.hass[L])}shouldUpdate(V){if(!this.hass)return!1;for(let e of this.hassListeners)e();let L=V.get("hass");return!L||V.size>1||this.hassMatters(L)}};k.styles=z,x([b({attribute:!1})],k.prototype,"hass",2),x([O()],k.prototype,"redraws",2)});function UH(H){return{schema:[{name:"title",label:O1(g1())("title"),selector:{text:{}}},...H],computeLabel:V=>V.label,computeHelper:V=>V.helper}}function QH(H){let C=H.filter(V=>"select"in V.selector&&V.default!==void 0);return Object.fromEntries(C.map(V=>[V.name,V.default]))}function u5(H,C){return V=>{customElements.get(H)||(Object.assign(V,{getConfigForm:()=>UH(C(g1()).options),getStubConfig:()=>QH(C(g1()).options)}),F(H)(V),(window.customCards??=[]).push({type:H,preview:!0,get name(){return C(g1()).name},get description(){return C(g1()).description}}))}}var c1,H0=l(()=>{"use strict";B();Q();v5();e1();L1();u1();c1=class extends k{constructor(){super(...arguments);this.config={}}setConfig(V){this.config=V}render(){let{title:V}=this.config;return A`<ha-card
      >${V?A`<h2 class="card-title">${V}</h2>`:m}${this.renderContent()}</ha-card
    >`}};c1.styles=[z,g`
      :host {
        height: 100%;
      }
      ha-card {
        display: flex;
        flex-direction: column;
        height: 100%;
        overflow: hidden;
      }
    `],x([O()],c1.prototype,"config",2)});function y(H){return A`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${H}></path></svg>`}function G(H,C,V,L=!1){return A`<button
    type="button"
    class="icon-button"
    ?disabled=${L}
    aria-label=${C}
    title=${C}
    @click=${V}
  >
    ${y(H)}
  </button>`}function R(H,C,V={}){return A`<button
    type="button"
    class="button ${V.look??"plain"}"
    ?disabled=${V.disabled}
    @click=${C}
  >
    ${V.icon?y(V.icon):m}${H}
  </button>`}function L2(H,C,V){return A`<button type="button" class="chip" aria-pressed=${C} @click=${V}>${H}</button>`}function z2(H,C,V="plain"){return A`<a class="button ${V}" href=${C}>${H}</a>`}function e2(H,C){return A`<details class="fold">
    <summary>${H}${y(n5)}</summary>
    ${C}
  </details>`}function V0(H,C){let V=Math.round(100*C);return A`<div class="meter" role="progressbar" aria-label=${H} aria-valuenow=${V}>
    <span style="width: ${V}%"></span>
  </div>`}function c5(H,C){return A`<input
    class="field grow"
    type="search"
    maxlength="200"
    aria-label=${H}
    placeholder=${H}
    @input=${V=>C(V.target.value)}
  />`}function W2(H,C,V,L){return A`<select
    class="field"
    aria-label=${H}
    @change=${e=>L(e.target.value)}
  >
    ${C.map(([e,r])=>A`<option value=${e} .selected=${e===V}>${r}</option>`)}
  </select>`}var U=l(()=>{"use strict";W();B()});function C1(H,C,V,L){return A`<div class="state" role="status">
    <span class="badge">${y(H)}</span>
    <p class="heading">${C}</p>
    ${V?A`<p class="secondary">${V}</p>`:m} ${L}
  </div>`}function Z5(H){return A`<div class="skeleton" role="progressbar" aria-label=${O1(H)("loading")}>
    <span></span><span></span><span></span>
  </div>`}function x6(H,{code:C,message:V}){let L=O1(H);return C==="unauthorized"?[u9,L(C),L("unauthorized_hint")]:C==="offline"||C==="not_loaded"?[l9,L(C),L(`${C}_hint`)]:[p7,L("failed"),V]}function u6(H,C,V){let L=V&&C.code!=="unauthorized";return C1(...x6(H,C),L?R(O1(H)("retry"),V):m)}function r1(H,C){return A`<div class="notice ${H}" role=${H==="error"?"alert":"note"}>
    ${y(H==="info"?p9:p7)}
    <div>${C}</div>
  </div>`}function G2(H,C){let[,V,L]=x6(H,C);return L&&L===C.message?L:V}function h5(H,C){return C?r1("error",G2(H,C)):m}var i1=l(()=>{"use strict";W();B();v5();U()});var P7,T7,T1,L0=l(()=>{"use strict";q();P7=1e4,T7=class{constructor(){this.listeners=new Set}listen(C,V){this.listeners.add(V),C.connected?this.subscription??=this.start(C):(clearTimeout(this.retry),this.subscription=this.condition=void 0)}leave(C){this.listeners.delete(C),!this.listeners.size&&(clearTimeout(this.retry),this.subscription?.then(V=>V?.()),this.subscription=this.condition=void 0)}start(C){let V=e=>{if(this.subscription===L){this.condition=e;for(let r of this.listeners)r()}},L=C0(C,"subscribe_status",{},V).catch(()=>{this.subscription===L&&(this.retry=setTimeout(()=>this.subscription=this.start(C),P7)),V({connection:"not_loaded"})});return L}},T1=new T7});var Y,I1=l(()=>{"use strict";q();i1();L0();Y=class{constructor(C,V){this.host=C;this.source=V;this.latest=0;this.loadIfStale=()=>{let{condition:C}=T1,V=this.source.follows?.map(e=>C?.status?.[e]),L=C&&JSON.stringify([C.connection,V,this.host.language,this.source.inputs?.()]);L!==this.loadedFor&&(this.loadedFor=L,L&&this.reload())};C.addController(this),C.hassListeners.add(()=>{C.isConnected&&(T1.listen(C.hass,this.loadIfStale),this.loadIfStale())})}hostConnected(){this.host.redraw()}hostDisconnected(){T1.leave(this.loadIfStale),clearTimeout(this.retry),this.loadedFor=void 0}async reload(){clearTimeout(this.retry);let C=++this.latest,V=await this.source.load().then(L=>({value:L,problem:void 0}),L=>({value:void 0,problem:X(L)}));C===this.latest&&({value:this.value,problem:this.problem}=V,this.problem?.mayPass&&this.host.isConnected&&(this.retry=setTimeout(()=>{this.reload()},P7)),this.host.redraw())}render(C){return this.problem?u6(this.host.language,this.problem,()=>{this.reload()}):this.value===void 0?Z5(this.host.language):C(this.value)}}});var qH,e0,c6=l(()=>{"use strict";q();qH=20,e0=class{constructor(C){this.host=C;this.turns=[];C.addController(this),C.hassListeners.add(()=>{this.running&&!C.hass.connected&&this.finish(this.running.turn,{problem:new A1("offline","")})})}get current(){return this.running?.turn}hostDisconnected(){this.stop()}ask(C,V){this.stop();let L={question:C,steps:[]};this.turns=[...this.turns,L].slice(-qH);let e={question:C,language:this.host.language,conversation_id:this.id,area_id:V},r=C0(this.host.hass,"ask",e,t=>this.hear(L,t)).catch(t=>{this.finish(L,{problem:X(t)})});this.running={turn:L,subscription:r},this.host.redraw()}stop(){this.running&&this.finish(this.running.turn,{})}clear(){this.stop(),[this.turns,this.id]=[[],void 0],this.host.redraw()}hear(C,V){C===this.current&&(V.type==="result"?(this.id=V.data.conversation_id,this.finish(C,{answer:V.data,hypothesis:V.data.hypothesis})):V.type==="error"?this.finish(C,{problem:X(V.data)}):(V.type==="hypothesis"&&(C.hypothesis=V.data),V.message&&V.message!==C.steps.at(-1)&&C.steps.push(V.message),this.host.redraw()))}finish(C,V){C===this.running?.turn&&(Object.assign(C,V),this.running.subscription.then(L=>L?.()),this.running=void 0,this.host.redraw())}}});function P1(H,C,V){H.dispatchEvent(new CustomEvent(C,{detail:V,bubbles:!0,composed:!0}))}function r0(H,C){P1(H,"hass-more-info",{entityId:C})}function Z6(H,C){return H.states[C]?.attributes.friendly_name??C}function r2(H,C,V){P1(H,"hass-notification",{message:C,action:V,duration:V?1e4:5e3})}var z1=l(()=>{"use strict"});function W1({symbol:H,tone:C,title:V,facts:L,open:e,body:r}){return A`<details class="entry" ?open=${e}>
    <summary>
      <span class="badge ${C??""}">${H}</span>
      <span class="grow"><span class="title">${V}</span><span class="facts">${L}</span></span>
      ${y(n5)}
    </summary>
    <div class="stack">${r}</div>
  </details>`}function S5(H,C,V){let L=H.states[C.entity_id];return L?A`<ha-state-icon
        .hass=${H}
        .stateObj=${{...L,state:C.state??L.state}}
      ></ha-state-icon>`:y(V)}function f5(H,C){return[...new Set(C)].filter(V=>!!(V&&H.states[V])).map(V=>A`<button
          type="button"
          class="chip"
          @click=${L=>r0(L.target,V)}
        >
          ${Z6(H,V)}
        </button>`)}var S2,t2=l(()=>{"use strict";W();B();U();z1();S2=g`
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
`});function g5(H,{file:C,page:V,section:L,text:e}){let r=[C,V&&O1(H)("page",{page:V}),L];return A`<div>
    <p>${r.filter(Boolean).join(" · ")}</p>
    <blockquote class="small">${e.replace(/\n\s*\n/g,`
`)}</blockquote>
  </div>`}var t0=l(()=>{"use strict";B();v5()});var y1,M0=l(()=>{"use strict";L1();y1=V1({name:"Ask Home CoPilot",description:"Ask about your home in plain words, and see what the answer rests on.",option_area:"Area",option_area_helper:"Where this screen is. Questions that name no room are then about this one.",option_show_examples:"Show example questions",bad_area:"area: use the id of one area.",bad_show_examples:"show_examples: use true or false.",welcome:"What would you like to know?",welcome_hint:"Ask what happened, what usually happens, or what a manual says.",placeholder:"Ask about your home",send:"Ask",stop:"Stop",stopped:"Stopped.",clear:"New conversation",working:"Reading the question",understood:"How I understood it",high:"sure",medium:"fairly sure",low:"unsure",unknown:"not understood",question:"Question",assumptions:"Assumed",gaps:"Missing",steps:"Steps",sources:"Sources ({count})",chart:"Chart from {from} to {to}, with values from {low} to {high}"},{name:"Frag Home CoPilot",description:"Frag in eigenen Worten nach deinem Zuhause und sieh, worauf die Antwort beruht.",option_area:"Bereich",option_area_helper:"Wo dieser Bildschirm ist. Fragen ohne Raum beziehen sich dann auf diesen.",option_show_examples:"Beispielfragen anzeigen",bad_area:"area: Verwende die ID eines Bereichs.",bad_show_examples:"show_examples: Verwende true oder false.",welcome:"Was möchtest du wissen?",welcome_hint:"Frag, was passiert ist, was meistens passiert oder was in einer Anleitung steht.",placeholder:"Frag dein Zuhause",send:"Fragen",stop:"Anhalten",stopped:"Angehalten.",clear:"Neues Gespräch",working:"Ich lese die Frage",understood:"So habe ich es verstanden",high:"sicher",medium:"ziemlich sicher",low:"unsicher",unknown:"nicht verstanden",question:"Frage",assumptions:"Angenommen",gaps:"Es fehlt",steps:"Schritte",sources:"Quellen ({count})",chart:"Diagramm von {from} bis {to}, mit Werten von {low} bis {high}"})});function YH({points:H,step:C,x:V,y:L,tip:e}){return H.map(r=>{let[t,M]=[V(r.at),V(r.at+C)],i=Math.min(XH,.7*(M-t));return q3`<rect x=${(t+M-i)/2} width=${i} y=${Math.min(L(r.value),L(0))}
      height=${Math.abs(L(r.value)-L(0))}><title>${e(r)}</title></rect>`})}function JH({points:H,x:C,tip:V}){return H.map(L=>{let e=Math.max(jH,C(L.at+L.value*1e3)-C(L.at));return q3`<rect x=${C(L.at)} width=${e} height="100"><title>${V(L)}</title></rect>`})}function CV({points:H,step:C,x:V,y:L}){let e=[];return H.forEach(({at:r,value:t},M)=>{r-(H[M-1]?.at??-1/0)>1.5*C&&e.push([]),e.at(-1)?.push([V(r),L(t)])}),e.map(r=>{let t=r.join(" ");return q3`<polygon points="${r[0]?.[0]},100 ${t} ${r.at(-1)?.[0]},100"></polygon>
      <polyline points="${String(r[0])} ${t}"></polyline>`})}var KH,jH,XH,O5,h6=l(()=>{"use strict";B();Q();e1();u1();M0();KH=2*864e5,jH=.4,XH=8;O5=class extends k{amount(C){let{unit:V,kind:L}=this.chart;if(!C)return"0";if(V==="s"||L==="spans")return this.formats.duration(C);let e=this.formats.number(C,{maximumFractionDigits:Math.abs(C)<10?2:1});return V?`${e} ${V}`:e}axis(C,V){let{formats:L}=this;return V-C>KH?[C,(C+V)/2,V-1].map(e=>L.date(e)):[C,(C+V)/2,V].map(e=>L.time(e))}render(){let{kind:C}=this.chart,V=this.chart.points.map(([v,c])=>({at:Date.parse(v),value:c}));if(!V.length)return m;let[L,e]=[Date.parse(this.chart.start),Date.parse(this.chart.end)],r=V.map(({value:v})=>v),[t,M]=[Math.min(...r),Math.max(...r)],[i,o]=C==="bars"?[Math.min(t,0),Math.max(M,0)]:[t,M],a=V.slice(1).map(({at:v},c)=>v-(V[c]?.at??v)),n={points:V,step:a.sort((v,c)=>v-c)[a.length-1>>1]??e-L,x:v=>Math.min(100,Math.max(0,100*(v-L)/(e-L||1))),y:v=>o===i?50:100*(o-v)/(o-i),tip:({at:v,value:c})=>`${this.formats.dateTime(v)}: ${this.amount(c)}`},p=y1(this.language)("chart",{from:this.formats.dateTime(L),to:this.formats.dateTime(e),low:this.amount(t),high:this.amount(M)}),d=v=>v.map(c=>A`<span>${c}</span>`);return A`<div class="chart ${C}" role="img" aria-label=${p}>
      <div class="scale">${C==="spans"?m:d([this.amount(o),this.amount(i)])}</div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${{bars:YH,spans:JH,line:CV}[C](n)}</svg>
      <div class="axis">${d(this.axis(L,e))}</div>
    </div>`}};O5.styles=[z,g`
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
    `],x([b({attribute:!1})],O5.prototype,"chart",2),O5=x([F("home-copilot-chart")],O5)});function VV(H,C,V){let L=y1(H),e=[[L("question"),[C.primary_intent]],[L("assumptions"),C.assumptions],[L("gaps"),C.information_gaps.map(r=>r.description)],[L("steps"),V]];return e2(A`<span
      >${L("understood")}
      <span class="confidence ${C.confidence}">${L(C.confidence)}</span></span
    >`,A`<dl class="small">
      ${e.map(([r,t])=>t.length?A`<dt class="secondary">${r}</dt>
              <dd>${t.map(M=>A`<p>${M}</p>`)}</dd>`:m)}
    </dl>`)}function LV(H,{answer:C,results:V,sources:L}){let e=x1(H.language),r=f5(H,[...V.map(i=>i.entity_id),...L.map(i=>i.id)]),t=V.filter(i=>i.file??i.description!==C),M=t.length||r.length;return M?e2(y1(e)("sources",{count:M}),A`<div class="stack sources">
      ${t.map(({file:i,text:o,...a})=>i&&o?g5(e,{...a,file:i,text:o}):A`<p class="small">${a.description}</p>`)}
      ${r.length?A`<div class="wrap">${r}</div>`:m}
    </div>`):m}function eV(H,C){return A`<ol class="steps secondary" aria-hidden="true">
    ${C.slice(0,-1).map(V=>A`<li class="row">${y(a5)}${V}</li>`)}
    <li class="row"><span class="spinner"></span>${C.at(-1)??y1(H)("working")}</li>
  </ol>`}function S6(H,C,V,L){let e=x1(H.language),{answer:r,hypothesis:t,problem:M,steps:i}=C,[o,a]=HV[r?.status??"answered"],n;if(r){let p=[...r.warnings,...r.validation.passed?[]:r.validation.problems];n=A`<p class="answer">${r.answer}</p>
      ${L&&r.choices.length?A`<div class="wrap choices">
              ${r.choices.map(d=>R(d,()=>L(d),{look:"filled"}))}
            </div>`:m}
      ${r.chart?A`<home-copilot-chart .hass=${H} .chart=${r.chart}></home-copilot-chart>`:m}
      ${p.map(d=>r1("warning",d))}`}else V?n=eV(e,i):n=A`${M?h5(e,M):A`<p class="answer secondary">${y1(e)("stopped")}</p>`}
    ${L?A`<div>${R(O1(e)("retry"),()=>L(C.question),{look:"filled"})}</div>`:m}`;return A`<div class="reply">
    <span class="badge ${a}">${y(o)}</span>
    <div class="grow">
      <div class="stack">${n}</div>
      <div class="folds">
        ${t?VV(e,t,V?[]:i):m}
        ${r?LV(H,r):m}
      </div>
    </div>
  </div>`}var HV,f6,g6=l(()=>{"use strict";W();B();v5();U();t2();t0();i1();L1();h6();M0();HV={answered:[L9,""],clarify:[B3,"warning"],no_data:[e9,"quiet"],out_of_scope:[m9,"quiet"]};f6=g`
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
`});var rV,tV,U2,O6=l(()=>{"use strict";W();B();Q();J3();q();H0();U();I1();i1();L1();c6();g6();M0();rV=5,tV=2e3,U2=class extends c1{constructor(){super(...arguments);this.conversation=new e0(this);this.examples=new Y(this,{load:()=>D(this.hass,"example_questions",{language:this.language}),follows:["last_learned","has_home"]});this.ask=V=>{this.conversation.ask(V,this.config.area),this.shadowRoot?.activeElement!==this.input&&this.log?.focus({preventScroll:!0})}}setConfig(V){let L=y1(g1());if(typeof(V.area??"")!="string")throw new Error(L("bad_area"));if(typeof(V.show_examples??!0)!="boolean")throw new Error(L("bad_show_examples"));super.setConfig(V)}getCardSize(){return 8}getGridOptions(){return{columns:12,rows:"auto",min_columns:9,min_rows:4}}submit(V){V.preventDefault();let L=this.input.value.trim();L&&(this.input.value="",this.ask(L))}updated(){let V=this.conversation.turns.at(-1),L=V?.answer??V;L!==this.scrolledTo&&(this.scrolledTo=L,requestAnimationFrame(()=>this.log?.scrollTo({top:this.log.querySelector(".turn:last-of-type")?.offsetTop})))}renderContent(){let V=y1(this.language),{conversation:L}=this,{turns:e}=L;return A`<div class="log" role="log" tabindex="-1">
        ${e.length?l5(e,r=>r,r=>this.renderTurn(r)):this.renderWelcome()}
      </div>
      <form class="row" @submit=${this.submit}>
        ${e.length?G(j4,V("clear"),()=>{L.clear(),this.log?.focus()}):m}
        <input
          class="field grow"
          autocomplete="off"
          enterkeyhint="send"
          maxlength=${tV}
          aria-label=${V("placeholder")}
          placeholder=${V("placeholder")}
        />
        ${L.current?G(w9,V("stop"),()=>L.stop()):A`<button class="icon-button send" aria-label=${V("send")} title=${V("send")}>
                ${y(O9)}
              </button>`}
      </form>`}renderWelcome(){let V=y1(this.language);return this.examples.render(({questions:L})=>{let e=this.config.show_examples===!1?[]:L.slice(0,rV),r=A`<div class="wrap examples" ?hidden=${!e.length}>
        ${e.map(t=>A`<button class="chip" @click=${()=>this.ask(t)}>${t}</button>`)}
      </div>`;return C1(X4,V("welcome"),V("welcome_hint"),r)})}renderTurn(V){let{current:L,turns:e}=this.conversation;return A`<article class="turn stack">
      <p class="question">${V.question}</p>
      ${S6(this.hass,V,V===L,V===e.at(-1)?this.ask:void 0)}
    </article>`}};U2.styles=[c1.styles,f6,g`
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
    `],x([H1("input")],U2.prototype,"input",2),x([H1(".log")],U2.prototype,"log",2),U2=x([u5("home-copilot-ask",H=>{let C=y1(H);return{name:C("name"),description:C("description"),options:[{name:"area",label:C("option_area"),helper:C("option_area_helper"),selector:{area:{}}},{name:"show_examples",label:C("option_show_examples"),default:!0,selector:{boolean:{}}}]}})],U2)});var Z1,y5=l(()=>{"use strict";B();Q();q();U();e1();i1();u1();Z1=class extends k{constructor(){super(...arguments);this.heading="";this.confirm="";this.danger=!1;this.incomplete=!1;this.busy=!1}firstUpdated(){this.dialog.showModal()}disconnectedCallback(){super.disconnectedCallback(),this.hasUpdated&&this.dialog.close()}async run(){[this.busy,this.problem]=[!0,void 0];try{await this.action(),this.dialog.close()}catch(V){this.problem=X(V)}this.busy=!1}render(){let{busy:V}=this;return A`<dialog
      aria-labelledby="heading"
      aria-busy=${V}
      @cancel=${L=>{V&&L.preventDefault()}}
      @close=${()=>this.dispatchEvent(new Event("closed"))}
    >
      <h2 id="heading">${this.heading}</h2>
      <div class="stack"><slot></slot>${h5(this.language,this.problem)}</div>
      <footer class="wrap">
        ${V?A`<span class="spinner"></span>`:""}
        ${R(this.common("cancel"),()=>this.dialog.close(),{disabled:V})}
        ${R(this.confirm,()=>this.run(),{look:this.danger?"danger":"accent",disabled:V||this.incomplete})}
      </footer>
    </dialog>`}};Z1.styles=[z,g`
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
    `],x([b()],Z1.prototype,"heading",2),x([b()],Z1.prototype,"confirm",2),x([b({type:Boolean})],Z1.prototype,"danger",2),x([b({type:Boolean})],Z1.prototype,"incomplete",2),x([b({attribute:!1})],Z1.prototype,"action",2),x([O()],Z1.prototype,"busy",2),x([O()],Z1.prototype,"problem",2),x([H1("dialog")],Z1.prototype,"dialog",2),Z1=x([F("home-copilot-dialog")],Z1)});function i0({trigger:H,conditions:C,action:V}){return[H,...C,V].flatMap(L=>L.entity_id??[])}var B7=l(()=>{"use strict"});var h1,e3=l(()=>{"use strict";L1();h1=V1({name:"Home CoPilot suggestions",description:"Automations that your habits suggest, and check-up findings, each with its evidence.",option_show:"Show",option_max_items:"Entries before “Show more”",show_all:"Suggestions and findings",show_suggestions:"Only suggestions",show_findings:"Only findings",bad_show:"show: use all, suggestions or findings.",bad_max_items:"max_items: use a whole number from 1.",folders:"Which entries",open:"Open",snoozed:"Snoozed",accepted:"Created",dismissed:"Dismissed",empty_open:"Nothing to decide",empty_snoozed:"Nothing is snoozed",empty_accepted:"No automation created yet",empty_dismissed:"Nothing is dismissed",findings:"Check-up",suggestions:"Suggestions",read_only:"Only administrators can decide on these.",matched:"Right {hits} of {runs} times",saves:["saves about {count} tap a week","saves about {count} taps a week"],warnings:["{count} warning","{count} warnings"],state_trial:"On trial until {date}",state_tried:"Trial finished",state_snoozed:"Snoozed until {date}",state_accepted:"Automation created",replay:"Replayed on your history",trial:"Trial, without acting",latest:"{heading}, the last {count} runs",hit:"You did the same",miss:"You did not",yaml:"YAML",create:"Create automation",try:"Try for a week",end_trial:"End trial",snooze:"Snooze",dismiss:"Dismiss",reopen:"Reopen",edit:"Open in editor",delete:"Delete automation",did_trial:"Watching for a week, without acting",did_snoozed:"Snoozed for two weeks",did_dismissed:"Dismissed",did_open:"Open again",create_heading:"Create this automation?",create_hint:"Home Assistant runs it from now on. You can edit, turn off or delete it like any other.",create_confirm:"Create",delete_heading:"Delete this automation?",delete_hint:"Changes that you made to it are lost too. It may be suggested again.",delete_confirm:"Delete",entity_gone:"Home Assistant no longer has {entity}, so the automation would not work.",exists:"This automation exists already, and was left as it is.",not_included:"It was saved to automations.yaml, but Home Assistant has not loaded it. Check that configuration.yaml has the line “automation: !include automations.yaml”.",kind_undone:"Often undone by hand",kind_conflict:"Automations in conflict",kind_broken:"Missing device",kind_dormant:"No longer runs",kind_silent:"Silent sensor",runs:"Its latest runs",undone:"Undone by hand",kept:"Left as it was"},{name:"Home CoPilot Vorschläge",description:"Automationen, die zu deinen Gewohnheiten passen, und Befunde des Check-ups, jeweils mit Belegen.",option_show:"Anzeigen",option_max_items:"Einträge vor „Weitere anzeigen“",show_all:"Vorschläge und Befunde",show_suggestions:"Nur Vorschläge",show_findings:"Nur Befunde",bad_show:"show: Verwende all, suggestions oder findings.",bad_max_items:"max_items: Verwende eine ganze Zahl ab 1.",folders:"Welche Einträge",open:"Offen",snoozed:"Später",accepted:"Erstellt",dismissed:"Verworfen",empty_open:"Nichts zu entscheiden",empty_snoozed:"Nichts ist zurückgestellt",empty_accepted:"Noch keine Automation erstellt",empty_dismissed:"Nichts ist verworfen",findings:"Check-up",suggestions:"Vorschläge",read_only:"Nur Administratoren können darüber entscheiden.",matched:"{hits} von {runs} Mal richtig",saves:["spart etwa {count} Handgriff pro Woche","spart etwa {count} Handgriffe pro Woche"],warnings:["{count} Warnung","{count} Warnungen"],state_trial:"Probelauf bis {date}",state_tried:"Probelauf beendet",state_snoozed:"Zurückgestellt bis {date}",state_accepted:"Automation erstellt",replay:"An deinem Verlauf geprüft",trial:"Probelauf, ohne zu schalten",latest:"{heading}, die letzten {count} Läufe",hit:"Du hast dasselbe getan",miss:"Du hast es nicht getan",yaml:"YAML",create:"Automation erstellen",try:"Eine Woche testen",end_trial:"Probelauf beenden",snooze:"Später",dismiss:"Verwerfen",reopen:"Wieder öffnen",edit:"Im Editor öffnen",delete:"Automation löschen",did_trial:"Wird eine Woche beobachtet, ohne zu schalten",did_snoozed:"Für zwei Wochen zurückgestellt",did_dismissed:"Verworfen",did_open:"Wieder offen",create_heading:"Diese Automation erstellen?",create_hint:"Home Assistant führt sie ab jetzt aus. Du kannst sie wie jede andere ändern, ausschalten oder löschen.",create_confirm:"Erstellen",delete_heading:"Diese Automation löschen?",delete_hint:"Auch deine Änderungen daran gehen verloren. Sie kann wieder vorgeschlagen werden.",delete_confirm:"Löschen",entity_gone:"{entity} gibt es in Home Assistant nicht mehr, die Automation würde also nicht funktionieren.",exists:"Diese Automation gibt es schon. Sie bleibt, wie sie ist.",not_included:"Sie wurde in automations.yaml gespeichert, aber Home Assistant hat sie nicht geladen. Prüfe, ob in configuration.yaml die Zeile „automation: !include automations.yaml“ steht.",kind_undone:"Oft von Hand zurückgenommen",kind_conflict:"Automationen im Widerspruch",kind_broken:"Fehlendes Gerät",kind_dormant:"Läuft nicht mehr",kind_silent:"Stummer Sensor",runs:"Die letzten Läufe",undone:"Von Hand zurückgenommen",kept:"So gelassen"})});function R7(H){return`config/automation/config/${encodeURIComponent(H)}`}function o0(H,C){let V=C?.startsWith("automation.")&&H.states[C]?.attributes.id;return typeof V=="string"?`/config/automation/edit/${encodeURIComponent(V)}`:void 0}function _7(H,C){return Object.values(H.states).find(V=>V?.entity_id.startsWith("automation.")&&V.attributes.id===C&&!V.attributes.restored)?.entity_id}function iV(H,C){return H.callApi("GET",R7(C)).then(()=>!0,V=>{if(V.status_code===404)return!1;throw V})}function oV(H,C){return new Promise(V=>{let L=()=>{clearTimeout(r),H.hassListeners.delete(e),V(_7(H.hass,C))},e=()=>{_7(H.hass,C)&&L()},r=setTimeout(L,MV);H.hassListeners.add(e),e()})}async function y6(H,C){let V=h1(H.language),{automation:L}=C,e=i0(C).find(t=>!H.hass.states[t]);if(e)throw new A1("unknown_entity",V("entity_gone",{entity:e}));if(_7(H.hass,L.id)||await iV(H.hass,L.id))throw new A1("exists",V("exists"));await H.hass.callApi("POST",R7(L.id),L);let r=await oV(H,L.id);if(!r)throw new A1("not_included",V("not_included"));return r}async function w6(H,C){let V=H.states[C.automation_entity_id??""]?.attributes.id;await H.callApi("DELETE",R7(typeof V=="string"?V:C.automation.id))}var MV,a0=l(()=>{"use strict";q();B7();e3();MV=3e4});var f2,n0=l(()=>{"use strict";B();Q();e1();u1();f2=class extends k{constructor(){super(...arguments);this.examples=[]}render(){let{examples:V,lanes:L,period:e,formats:r}=this;if(!V.length)return m;let t=[...V.map(({at:n})=>n),...e?[e.start,e.end]:[]].map(Date.parse),[M,i]=[Math.min(...t),Math.max(...t)],o=({at:n})=>A`<i
        style="left: ${100*(Date.parse(n)-M)/(i-M||1)}%"
        title=${r.dateTime(n)}
      ></i>`,a=(n,p)=>{let d=V.filter(v=>!!v.action_at===p);return A`<p class="label"><span>${n}</span><b>${r.number(d.length)}×</b></p>
        <div class="lane ${p===!!L.followedIsBad?"bad":"good"}" aria-hidden="true">
          ${d.map(o)}
        </div>`};return A`<h4>${L.heading}</h4>
      ${a(L.followed,!0)} ${a(L.alone,!1)}
      <p class="axis"><span>${r.date(M)}</span><span>${r.date(i)}</span></p>`}};f2.styles=[z,g`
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
    `],x([b({attribute:!1})],f2.prototype,"examples",2),x([b({attribute:!1})],f2.prototype,"lanes",2),x([b({attribute:!1})],f2.prototype,"period",2),f2=x([F("home-copilot-timeline")],f2)});function b6(H,C,V){let L=h1(x1(H.language)),e=C.status==="dismissed",r=o0(H,C.entity_id),t=[C.entity_id,...C.automations.map(M=>M.entity_id)];return W1({symbol:y(aV[C.kind]),tone:e?"quiet":"warning",title:C.title,facts:L(`kind_${C.kind}`),body:A`<p class="secondary">${C.description}</p>
      ${C.kind==="undone"?A`<home-copilot-timeline
              .hass=${H}
              .examples=${C.evidence.examples??[]}
              .lanes=${{heading:L("runs"),followed:L("undone"),alone:L("kept"),followedIsBad:!0}}
            ></home-copilot-timeline>`:m}
      ${r1("info",C.advice)}
      <div class="wrap">${f5(H,t)}</div>
      ${V?A`<div class="wrap actions">
              ${r?z2(L("edit"),r,"filled"):m}
              ${R(L(e?"reopen":"dismiss"),V)}
            </div>`:m}`})}var aV,k6=l(()=>{"use strict";W();B();U();t2();i1();L1();n0();a0();e3();aV={undone:T9,conflict:b9,broken:x9,dormant:y9,silent:U4}});async function P6(H,C,V,L){let e=(i,o)=>Promise.all(o.map(a=>D(H,i,{status:a,language:C,limit:nV}))),r=L!=="suggestions"&&(V==="open"||V==="dismissed"),[t,M]=await Promise.all([e("list_suggestions",L==="findings"?[]:V==="open"?["trial","open"]:[V]),e("list_findings",r?[V]:[])]);return{folder:V,suggestions:t.flatMap(i=>i.suggestions),findings:M.flatMap(i=>i.findings),note:(t.at(-1)??M[0])?.note}}var T6,F7,nV,B6=l(()=>{"use strict";q();T6=["open","snoozed","accepted","dismissed"],F7=["all","suggestions","findings"],nV=100});var AV,dV,_6,w5,A0=l(()=>{"use strict";B();Q();e1();u1();AV=[0,1,2,3,4,5,6],dV=[0,6,12,18],_6=.25,w5=class extends k{constructor(){super(...arguments);this.counts=[]}render(){let V=Math.max(0,...this.counts);if(!V)return m;let{formats:L,common:e}=this,r=this.counts.indexOf(V),t=e("week_hours_peak",{day:L.weekday(Math.floor(r/24),"long"),time:L.hour(r%24)}),M=(i,o,a)=>o?A`<i
            class="seen"
            style="opacity: ${_6+(1-_6)*o/V}"
            title="${i} ${L.hour(a)}: ${o}×"
          ></i>`:A`<i></i>`;return A`<h4>${e("week_hours")}</h4>
      <div class="week" role="img" aria-label=${t}>
        ${AV.map(i=>{let o=L.weekday(i),a=this.counts.slice(i*24,(i+1)*24);return A`<span>${o}</span>${a.map((n,p)=>M(o,n,p))}`})}
        <span></span>${dV.map(i=>A`<span class="hour">${L.hour(i)}</span>`)}
      </div>`}};w5.styles=[z,g`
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
    `],x([b({attribute:!1})],w5.prototype,"counts",2),w5=x([F("home-copilot-week-hours")],w5)});function pV(H,{status:C,until:V,trial:L,replay:e,saved_per_week:r,warnings:t}){let M=h1(x1(H.language)),i=Math.round(r??0);return[C==="accepted"&&M("state_accepted"),V&&(C==="trial"||C==="snoozed")&&M(`state_${C}`,{date:new x5(H).date(V)}),C==="open"&&L?.finished&&M("state_tried"),e&&M("matched",{hits:e.hits,runs:e.runs}),i>0&&M("saves",{count:i}),C!=="accepted"&&t.length>0&&M("warnings",{count:t.length})].filter(Boolean).join(" · ")}function R6(H,C,V){if(!V?.examples.length)return m;let L=h1(x1(H.language)),e=V.examples.length,r=e===V.runs,t=r?L(C):L("latest",{heading:L(C),count:e});return A`<home-copilot-timeline
    .hass=${H}
    .examples=${V.examples}
    .period=${r?V:void 0}
    .lanes=${{heading:t,followed:L("hit"),alone:L("miss")}}
  ></home-copilot-timeline>`}function mV(H,C,{decide:V,create:L,remove:e}){let r=h1(x1(H.language)),{status:t,automation_entity_id:M}=C;if(M){let i=o0(H,M);return i?[z2(r("edit"),i,"filled"),R(r("delete"),e)]:[]}return t!=="open"&&t!=="trial"?[R(r("reopen"),()=>V("open"),{look:"filled"})]:[R(r("create"),L,{look:"accent",icon:d5}),t==="open"?R(r("try"),()=>V("trial")):R(r("end_trial"),()=>V("open")),R(r("snooze"),()=>V("snoozed")),R(r("dismiss"),()=>V("dismissed"))]}function F6(H,C,V,L){let e=h1(x1(H.language)),{action:r,replay:t,trial:M,status:i}=C,o=i==="accepted";return W1({symbol:o?y(a5):S5(H,r,v9),tone:o?"success":i==="open"||i==="trial"?void 0:"quiet",title:C.title,facts:pV(H,C),open:V,body:A`${t?A`<p class="secondary">${t.description}</p>`:m}
      <div class="evidence">
        <home-copilot-week-hours
          .hass=${H}
          .counts=${C.evidence.week_hours}
        ></home-copilot-week-hours>
        ${R6(H,"replay",t)}
      </div>
      ${M?[r1("info",M.description),R6(H,"trial",M)]:m}
      ${o?m:C.warnings.map(({message:a})=>r1("warning",a))}
      ${e2(e("yaml"),A`<pre tabindex="0">${C.automation_yaml}</pre>`)}
      ${L?A`<div class="wrap actions">${mV(H,C,L)}</div>`:m}`})}var E6=l(()=>{"use strict";W();B();U();t2();k7();i1();L1();n0();A0();a0();e3()});var E7,B1,D6=l(()=>{"use strict";W();B();Q();J3();q();H0();U();y5();t2();z1();I1();i1();L1();a0();k6();B6();e3();E6();E7=5,B1=class extends c1{constructor(){super(...arguments);this.fill=!1;this.folder="open";this.showsAll=!1;this.created=[];this.inbox=new Y(this,{load:()=>P6(this.hass,this.language,this.folder,this.config.show??"all"),follows:["suggestions","findings","last_learned","news","graph_nodes"],inputs:()=>[this.folder,this.config.show]})}setConfig(V){let L=h1(g1()),{show:e="all",max_items:r=E7}=V;if(!F7.includes(e))throw new Error(L("bad_show"));if(!Number.isInteger(r)||r<1)throw new Error(L("bad_max_items"));super.setConfig(V)}getCardSize(){return 12}getGridOptions(){return{columns:12,rows:"auto",min_columns:9,min_rows:4}}get t(){return h1(this.language)}async send(V,L,e){let r=document.querySelector("home-assistant")??this;try{await D(this.hass,V,L),e&&r2(r,e.message,{text:this.common("undo"),action:()=>this.send(V,e.undo)})}catch(t){r2(r,G2(this.language,X(t)))}await this.inbox.reload(),await this.updateComplete,e&&!this.shadowRoot?.activeElement&&this.folderChip?.focus({preventScroll:!0})}decide({id:V,status:L},e){let r={message:this.t(`did_${e}`),undo:{suggestion_id:V,status:L}};return this.send("update_suggestion",{suggestion_id:V,status:e},r)}toggle({id:V,status:L}){let e=L==="dismissed",r={message:this.t(e?"did_open":"did_dismissed"),undo:{finding_id:V,undo:!e}};return this.send("dismiss_finding",{finding_id:V,undo:e},r)}async create(V){let L=this.withCreated(this.inbox.value?.suggestions??[]).findIndex(({id:t})=>t===V.id),e=await y6(this,V),r={place:L,suggestion:{...V,status:"accepted",until:null,automation_entity_id:e}};this.created=[...this.created,r].sort((t,M)=>t.place-M.place)}async delete(V){await w6(this.hass,V),this.created=this.created.filter(L=>L.suggestion.id!==V.id)}withCreated(V){let L=V.filter(({id:e})=>!this.created.some(r=>r.suggestion.id===e));for(let{place:e,suggestion:r}of this.created)L.splice(e,0,r);return L}turnTo(V){[this.folder,this.showsAll,this.created]=[V,!1,[]]}renderContent(){let{t:V,inbox:L}=this,e=T6.filter(r=>this.config.show!=="findings"||r==="open"||r==="dismissed");return A`<div
        class="wrap folders"
        role="group"
        aria-label=${V("folders")}
        ?hidden=${!!L.problem}
      >
        ${e.map(r=>L2(V(r),r===this.folder,()=>this.turnTo(r)))}
      </div>
      <div class="list">${L.render(r=>this.renderInbox(r))}</div>
      ${this.renderQuestion()}`}renderInbox({folder:V,findings:L,suggestions:e,note:r}){let{t,hass:M,isAdmin:i}=this,o=this.withCreated(e),a=L.length+o.length;if(!a)return V==="open"?C1(Y4,t("empty_open"),r):C1(d9,t(`empty_${V}`));let n=this.showsAll||this.fill?a:this.config.max_items??E7,p=L.slice(0,Math.max(Math.floor(n/2),n-o.length)),d=o.slice(0,n-p.length);this.firstShown??=o[0]?.id;let v=(c,Z,h)=>Z.length?A`<section aria-label=${c}>
            <h2 ?hidden=${!L.length||!o.length}>${c}</h2>
            <div class="divided">${l5(Z,({id:E})=>E,h)}</div>
          </section>`:m;return A`<div class="sections">
        ${v(t("findings"),p,c=>b6(M,c,i?()=>this.toggle(c):void 0))}
        ${v(t("suggestions"),d,c=>this.renderSuggestion(c,V))}
      </div>
      ${a>n?A`<footer>${R(this.common("show_more",{count:a-n}),()=>this.showsAll=!0)}</footer>`:m}
      ${i?m:A`<p class="padded small secondary">${t("read_only")}</p>`}`}renderSuggestion(V,L){let e={decide:t=>this.decide(V,t),create:()=>this.asking={to:"create",suggestion:V},remove:()=>this.asking={to:"delete",suggestion:V}},r=L==="open"&&V.id===this.firstShown;return F6(this.hass,V,r,this.isAdmin?e:void 0)}renderQuestion(){if(!this.asking)return m;let{t:V}=this,{to:L,suggestion:e}=this.asking;return A`<home-copilot-dialog
      .hass=${this.hass}
      heading=${V(`${L}_heading`)}
      confirm=${V(`${L}_confirm`)}
      ?danger=${L==="delete"}
      .action=${()=>this[L](e)}
      @closed=${()=>this.asking=void 0}
    >
      <p class="title">${e.title}</p>
      ${L==="create"?e.warnings.map(({message:r})=>r1("warning",r)):m}
      <p class="secondary">${V(`${L}_hint`)}</p>
    </home-copilot-dialog>`}};B1.styles=[c1.styles,S2,g`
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
    `],x([b({type:Boolean})],B1.prototype,"fill",2),x([O()],B1.prototype,"folder",2),x([O()],B1.prototype,"showsAll",2),x([O()],B1.prototype,"asking",2),x([O()],B1.prototype,"created",2),x([H1("[aria-pressed=true]")],B1.prototype,"folderChip",2),B1=x([u5("home-copilot-suggestions",H=>{let C=h1(H),V=F7.map(L=>({value:L,label:C(`show_${L}`)}));return{name:C("name"),description:C("description"),options:[{name:"show",label:C("option_show"),default:"all",selector:{select:{mode:"dropdown",options:V}}},{name:"max_items",label:C("option_max_items"),default:E7,selector:{number:{min:1,mode:"box"}}}]}})],B1)});function p1(H,C,V,L){return A`<ha-card role="region" aria-label=${H}>
    <div class="row">
      <h2 class="card-title grow">${H}</h2>
      <div class="section-action">${L}</div>
    </div>
    ${C?A`<p class="hint secondary">${C}</p>`:m} ${V}
  </ha-card>`}function g2(H,C,V,L){return A`<li class="item">
    ${H}
    <div class="grow">
      <p>${C}</p>
      <p class="small secondary">${V.filter(Boolean).join(" · ")}</p>
    </div>
    <div class="row">${L}</div>
  </li>`}var m1,O2=l(()=>{"use strict";B();u1();m1=[z,g`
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
  `]});var b5,d0=l(()=>{"use strict";L1();b5=V1({menu:"Sidebar toggle",settings:"Settings",graph:"Graph",suggestions:"Suggestions",ask:"Ask",habits:"Habits",documents:"Documents",zones:"Zones",data:"Stored data",range:"{first}–{last} of {total}",previous:"Previous page",next:"Next page",learning:"Still learning your home",empty:"Waiting for your home’s history",backfill:"Reading Home Assistant’s history: {share}",days:"{seen} of {wanted} days seen",missing:"Still missing",watching:"Possible habits, not proven yet ({count})"},{menu:"Seitenleiste umschalten",settings:"Einstellungen",graph:"Graph",suggestions:"Vorschläge",ask:"Fragen",habits:"Gewohnheiten",documents:"Dokumente",zones:"Zonen",data:"Daten",range:"{first}–{last} von {total}",previous:"Vorige Seite",next:"Nächste Seite",learning:"Ich lerne dein Zuhause noch kennen",empty:"Ich warte auf den Verlauf deines Zuhauses",backfill:"Der Verlauf von Home Assistant wird gelesen: {share}",days:"{seen} von {wanted} Tagen gesehen",missing:"Das fehlt noch",watching:"Mögliche Gewohnheiten, noch nicht belegt ({count})"})});function p0(H,C,V,L){if(V<=y2&&!C)return m;let e=b5(H),r=Math.min(C+y2,V);return A`<footer class="row" style="justify-content: flex-end">
    <span class="secondary" role="status">${e("range",{first:C+1,last:r,total:V})}</span>
    ${G(J4,e("previous"),()=>L(C-y2),C===0)}
    ${G(C9,e("next"),()=>L(C+y2),r===V)}
  </footer>`}var y2,D7=l(()=>{"use strict";W();B();U();d0();y2=20});var $6,N6=l(()=>{"use strict";L1();$6=V1({heading:"What is stored about my home",hint:"It is stored on your own machine. Nothing goes elsewhere, except to a model server that you set.",stored_events:"changes",stored_entities:"entities",stored_days:"days of history",stored_habits:"habits",stored_bytes:"on disk",retention:"Habits are learned from the last {learn} days, and changes are kept for {keep} days.",never:"Never stored: where people are beyond home or away, addresses, camera images, and your questions.",excluding:"To keep an entity, device or area out, give it the label aicp.rag.excluded.",excluded:["One excluded entity is hidden, and is erased after seven days.","{count} excluded entities are hidden, and are erased after seven days."],preferences:"Remembered preferences",things:"History in detail",areas:"Areas",devices:"Devices",entities:"Entities",search:"Search by name",no_match:"Nothing found",events:["{count} change","{count} changes"],habits:["{count} habit","{count} habits"],removed:"no longer in Home Assistant",forget:"Forget",forget_named:"Forget {name}",forget_heading:"Forget {name}?",forget_preference:"Forget this preference?",for_good:"This is erased at once, and cannot be undone. Home Assistant’s own history stays.",keep_learning:"Erase its past, and keep learning",keep_out:"Erase it with its documents, and keep it out from now on",everything:"Start afresh",everything_hint:"Erase all that is stored about your home. Learning then begins anew.",forget_everything:"Forget everything",everything_heading:"Forget everything?",understood:"I understand that all history, habits, decisions, preferences, zones and documents are erased",forgotten:"Forgotten"},{heading:"Was über mein Zuhause gespeichert ist",hint:"Alles liegt auf deinem eigenen Rechner. Nichts geht nach außen, außer an einen Modellserver, den du einrichtest.",stored_events:"Änderungen",stored_entities:"Entitäten",stored_days:"Tage Verlauf",stored_habits:"Gewohnheiten",stored_bytes:"Speicherplatz",retention:"Gewohnheiten werden aus den letzten {learn} Tagen gelernt, Änderungen bleiben {keep} Tage gespeichert.",never:"Nie gespeichert: wo Personen sind (nur zu Hause oder unterwegs), Adressen, Kamerabilder und deine Fragen.",excluding:"Um eine Entität, ein Gerät oder einen Bereich auszuschließen, vergib das Label aicp.rag.excluded.",excluded:["Eine ausgeschlossene Entität ist verborgen und wird nach sieben Tagen gelöscht.","{count} ausgeschlossene Entitäten sind verborgen und werden nach sieben Tagen gelöscht."],preferences:"Gemerkte Vorlieben",things:"Der Verlauf im Einzelnen",areas:"Bereiche",devices:"Geräte",entities:"Entitäten",search:"Nach Namen suchen",no_match:"Nichts gefunden",events:["{count} Änderung","{count} Änderungen"],habits:["{count} Gewohnheit","{count} Gewohnheiten"],removed:"nicht mehr in Home Assistant",forget:"Vergessen",forget_named:"{name} vergessen",forget_heading:"{name} vergessen?",forget_preference:"Diese Vorliebe vergessen?",for_good:"Das wird sofort und endgültig gelöscht. Der Verlauf von Home Assistant selbst bleibt.",keep_learning:"Vergangenes löschen und weiter lernen",keep_out:"Samt seinen Dokumenten löschen und künftig ausschließen",everything:"Neu anfangen",everything_hint:"Lösche alles, was über dein Zuhause gespeichert ist. Das Lernen beginnt dann von vorn.",forget_everything:"Alles vergessen",everything_heading:"Alles vergessen?",understood:"Mir ist klar, dass Verlauf, Gewohnheiten, Entscheidungen, Vorlieben, Zonen und Dokumente gelöscht werden",forgotten:"Vergessen"})});var $7,M2,I6=l(()=>{"use strict";W();B();Q();q();U();y5();e1();t2();z1();I1();i1();O2();D7();N6();$7={areas:{icon:F3,id:"area_id"},devices:{icon:T3,id:"device_id"},entities:{icon:R3,id:"entity_id"}},M2=class extends k{constructor(){super(...arguments);this.kind="areas";this.text="";this.offset=0;this.overview=new Y(this,{load:()=>D(this.hass,"overview",{include_entities:!0,language:this.language}),follows:["last_learned","graph_nodes"]})}get t(){return $6(this.language)}async forget({fields:V}){await D(this.hass,"forget",V),r2(this,this.t("forgotten")),this.offset=0,await this.overview.reload()}render(){let{t:V}=this,L=this.overview.value,e=R(V("forget_everything"),()=>this.erasure={heading:V("everything_heading"),fields:{everything:!0}},{look:"danger"});return A`${p1(V("heading"),V("hint"),this.overview.render(({stored:r})=>this.renderStored(r)))}
    ${L?.preferences.length?p1(V("preferences"),"",this.renderPreferences(L)):m}
    ${L?.forgettable?p1(V("things"),"",this.renderThings(L.forgettable[this.kind])):m}
    ${L&&this.isAdmin?p1(V("everything"),V("everything_hint"),A`<div class="tools">${e}</div>`):m}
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
    </div>`}forgetButton(V,L){return this.isAdmin?G(A5,this.t("forget_named",{name:V}),()=>this.erasure=L):m}renderPreferences({preferences:V}){return A`<ul class="divided">
      ${V.map(({id:L,text:e,user:r,at:t})=>{let M={heading:this.t("forget_preference"),about:e,fields:{preference_ids:[L]}};return g2(y(V9),e,[r,this.formats.date(t)],this.forgetButton(e,M))})}
    </ul>`}renderThings(V){let{t:L,offset:e}=this,r=this.text.trim().toLowerCase(),t=V.filter(({name:M,entity_id:i=""})=>`${M} ${i}`.toLowerCase().includes(r));return A`<div class="wrap tools">
        ${Object.keys($7).map(M=>L2(L(M),M===this.kind,()=>[this.kind,this.offset]=[M,0]))}
        ${c5(L("search"),M=>[this.text,this.offset]=[M,0])}
      </div>
      <ul class="divided">
        ${t.slice(e,e+y2).map(M=>this.renderThing(M))}
      </ul>
      ${t.length?m:C1(x2,L("no_match"))}
      ${p0(this.language,e,t.length,M=>this.offset=M)}`}renderThing(V){let{t:L}=this,{id:e}=$7[this.kind],{name:r,events:t,habits:M}=V,i=[e==="device_id"?this.hass.areas[V.area_id??""]?.name:V.entity_id,L("events",{count:t}),M>0&&L("habits",{count:M}),V.removed&&L("removed")],o={heading:L("forget_heading",{name:r}),about:i.filter(Boolean).join(" · "),fields:{[`${e}s`]:[V[e]],keep_learning:!0}};return g2(this.symbolOf(V),r,i,this.forgetButton(r,o))}symbolOf({entity_id:V,area_id:L}){let e=$7[this.kind].icon;if(V)return S5(this.hass,{entity_id:V},e);let r=this.kind==="areas"&&this.hass.areas[L??""]?.icon;return r?A`<ha-icon .icon=${r}></ha-icon>`:y(e)}renderErasure(V){let{t:L}=this,{fields:e,isUnderstood:r=!1}=V,t=M=>A`<label class="row">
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
    </home-copilot-dialog>`}};M2.styles=[m1,g`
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
    `],x([O()],M2.prototype,"kind",2),x([O()],M2.prototype,"text",2),x([O()],M2.prototype,"offset",2),x([O()],M2.prototype,"erasure",2),M2=x([F("home-copilot-data")],M2)});var z6,W6=l(()=>{u2();j3();Y3();z6=s5(class extends Z2{constructor(){super(...arguments),this.key=m}render(H,C){return this.key=H,C}update(H,[C,V]){return C!==this.key&&(I2(H),this.key=C),V}})});var G6=l(()=>{W6()});var k5,N7=l(()=>{"use strict";B();q();i1();k5=class{constructor(C,V){this.host=C;this.send=V;this.submit=async C=>{C.preventDefault();let V=this.latest={};this.host.redraw();try{V.reply=await this.send()}catch(L){V.problem=X(L)}this.host.redraw()}}render(C){if(!this.latest)return m;let{reply:V,problem:L}=this.latest;return L?A`<div class="tools">${h5(this.host.language,L)}</div>`:V?C(V):Z5(this.host.language)}}});var s1,r3=l(()=>{"use strict";L1();s1=V1({heading:"Documents",hint:"Manuals, invoices and notes. Questions are answered from them, with the page.",none:"No documents yet",none_hint:"An administrator can add manuals here.",pages:["{count} page","{count} pages"],remove:"Remove {file}",remove_heading:"Remove {file}?",remove_hint:"Answers no longer come from it. Your own copy of the file is not touched.",remove_confirm:"Remove",drop:"Drop files here",kinds:"PDF, Word, Markdown or text, up to {size} each",choose:"Choose files",add_heading:["Add this document?","Add these {count} documents?"],add_confirm:"Add",device:"About the device",no_device:"No particular device",collection:"Collection",sending:"Sending {file}",reading:"Reading {file}",embedding:"Indexing {file}",added:"{file} was added.",updated:"{file} was replaced by this version.",unchanged:"{file} is here already.",too_large:"{file} is larger than {size}.",search_heading:"Search",search:"Search the documents",search_confirm:"Search",not_found:"That is not in the documents.",nearest:"The nearest passages",check_heading:"Checklist",check_hint:"Tests the documents against a list of criteria, and shows the passage for each.",checklist:"Checklist",own_checklist:"Your own (YAML)",own_text:"The checklist as YAML",document:"Document",all_documents:"All documents",check:"Run",met:"Met",not_met:"Not met",undecided:"Cannot tell"},{heading:"Dokumente",hint:"Anleitungen, Rechnungen und Notizen. Fragen werden daraus beantwortet, mit Seitenangabe.",none:"Noch keine Dokumente",none_hint:"Administratoren können hier Anleitungen hinzufügen.",pages:["{count} Seite","{count} Seiten"],remove:"{file} entfernen",remove_heading:"{file} entfernen?",remove_hint:"Antworten kommen dann nicht mehr daraus. Deine eigene Datei bleibt unberührt.",remove_confirm:"Entfernen",drop:"Dateien hier ablegen",kinds:"PDF, Word, Markdown oder Text, je bis zu {size}",choose:"Dateien auswählen",add_heading:["Dieses Dokument hinzufügen?","Diese {count} Dokumente hinzufügen?"],add_confirm:"Hinzufügen",device:"Gehört zum Gerät",no_device:"Kein bestimmtes Gerät",collection:"Sammlung",sending:"{file} wird gesendet",reading:"{file} wird gelesen",embedding:"{file} wird indexiert",added:"{file} wurde hinzugefügt.",updated:"{file} wurde durch diese Fassung ersetzt.",unchanged:"{file} ist schon vorhanden.",too_large:"{file} ist größer als {size}.",search_heading:"Suche",search:"Dokumente durchsuchen",search_confirm:"Suchen",not_found:"Das steht nicht in den Dokumenten.",nearest:"Die ähnlichsten Stellen",check_heading:"Checkliste",check_hint:"Prüft die Dokumente anhand einer Liste von Kriterien und zeigt zu jedem die Stelle.",checklist:"Checkliste",own_checklist:"Eigene (YAML)",own_text:"Die Checkliste als YAML",document:"Dokument",all_documents:"Alle Dokumente",check:"Prüfen",met:"Erfüllt",not_met:"Nicht erfüllt",undecided:"Nicht feststellbar"})});function U6(H){return H===null?{word:"undecided",symbol:B3,tone:"quiet"}:H?{word:"met",symbol:a5,tone:"success"}:{word:"not_met",symbol:k3,tone:"error"}}var m0,w2,Q6=l(()=>{"use strict";W();B();Q();q();U();e1();t2();t0();O2();N7();r3();m0="";w2=class extends k{constructor(){super(...arguments);this.documentId="";this.ownText="";this.check=new k5(this,()=>D(this.hass,"check_documents",{checklist:this.checklist===m0?this.ownText:this.checklist,document:this.documentId||void 0,language:this.language}))}get checklist(){return this.picked??this.library.checklists[0]?.name??m0}render(){let V=s1(this.language),L=this.library.checklists.map(({name:t,title:M})=>[t,M]),e=this.library.documents.map(({document_id:t,file:M})=>[t,M]),r=A`<form class="wrap tools" @submit=${this.check.submit}>
        ${W2(V("checklist"),[...L,[m0,V("own_checklist")]],this.checklist,t=>this.picked=t)}
        ${W2(V("document"),[["",V("all_documents")],...e],this.documentId,t=>this.documentId=t)}
        ${this.checklist===m0?A`<textarea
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
            <div class="divided">${i.map(o=>this.renderCriterion(o))}</div>`)}`;return p1(V("check_heading"),V("check_hint"),r)}renderCriterion({title:V,met:L,value:e,reason:r,sources:t}){let{word:M,symbol:i,tone:o}=U6(L);return W1({symbol:y(i),tone:o,title:V,facts:[s1(this.language)(M),e].filter(Boolean).join(" · "),body:A`<p>${r}</p>
        ${t.map(a=>g5(this.language,a))}`})}};w2.styles=[m1,S2,g`
      .tools textarea.field {
        flex-basis: 100%;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `],x([b({attribute:!1})],w2.prototype,"library",2),x([O()],w2.prototype,"picked",2),x([O()],w2.prototype,"documentId",2),w2=x([F("home-copilot-checklist")],w2)});var T5,q6=l(()=>{"use strict";B();Q();q();U();e1();t0();i1();O2();N7();r3();T5=class extends k{constructor(){super(...arguments);this.text="";this.search=new k5(this,()=>D(this.hass,"search_documents",{text:this.text}))}render(){let V=s1(this.language),L=A`<form class="wrap tools" @submit=${this.search.submit}>
        ${c5(V("search"),e=>this.text=e.trim())}
        <button class="button filled" ?disabled=${!this.text}>${V("search_confirm")}</button>
      </form>
      ${this.search.render(({results:e,found:r})=>{let t=A`<div class="stack">
          ${e.map(M=>g5(this.language,M))}
        </div>`;return A`<div class="stack tools">
          ${r?t:[r1("info",V("not_found")),e.length?e2(V("nearest"),t):m]}
        </div>`})}`;return p1(V("search_heading"),"",L)}};T5.styles=m1,x([O()],T5.prototype,"text",2),T5=x([F("home-copilot-document-search")],T5)});async function K6(H,C,V){let L=new FormData;for(let[o,a]of Object.entries(V))a&&L.append(o,a);L.append("file",C);let e=()=>Promise.reject(new A1("offline","")),r=await H.fetchWithAuth("/api/home_copilot/documents",{method:"POST",body:L}).catch(e);if(!r.headers.get("Content-Type")?.includes("json"))throw new A1("failed",`${r.status} ${r.statusText}`);let t=(await r.text().catch(e)).trim().split(`
`).at(-1)??"",{files:M,error:i}=JSON.parse(t);if(i)throw X(i);return M?.[0]??e()}var j6=l(()=>{"use strict";q()});var sV,_1,X6=l(()=>{"use strict";W();B();Q();q();U();y5();e1();z1();i1();O2();j6();r3();sV=1e3,_1=class extends k{constructor(){super(...arguments);this.chosen=[];this.troubles=[];this.isDraggedOver=!1;this.fields={device_id:"",collection:""}}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.poll)}updated(){clearTimeout(this.poll),(this.sending||this.library.indexing.length)&&(this.poll=setTimeout(()=>this.dispatchEvent(new Event("stale")),sV))}choose(V){this.sending||([this.chosen,this.fields]=[[...V??[]],{device_id:"",collection:""}],this.picker.value="")}async sendAll(V){this.troubles=[];for(let L of V)this.sending=L.name,this.troubles=[...this.troubles,...await this.send(L)];this.sending=void 0,this.dispatchEvent(new Event("stale"))}async send(V){let L=s1(this.language),{file_bytes:e}=this.library.limits;if(V.size>e)return[["error",L("too_large",{file:V.name,size:this.formats.bytes(e)})]];try{let{status:r,error:t,warnings:M}=await K6(this.hass,V,this.fields);return r==="failed"?[["error",t?.message]]:(r2(this,L(r,{file:V.name})),M.map(i=>["warning",i]))}catch(r){return[["error",`${V.name}: ${G2(this.language,X(r))}`]]}}onDrag(V){V.preventDefault(),this.isDraggedOver=V.type==="dragover",V.type==="drop"&&this.choose(V.dataTransfer?.files)}render(){let V=s1(this.language),{limits:L,indexing:e}=this.library,r=e.map(({file:t,step:M,done:i,total:o})=>({label:V(M,{file:t}),share:o&&i/o}));return this.sending&&!r.length&&r.push({label:V("sending",{file:this.sending}),share:null}),A`<div class="stack tools">
        <div
          class="drop wrap ${this.isDraggedOver?"over":""}"
          @dragover=${this.onDrag}
          @dragleave=${this.onDrag}
          @drop=${this.onDrag}
        >
          <span class="badge">${y(i9)}</span>
          <div class="grow">
            <p>${V("drop")}</p>
            <p class="small secondary">${V("kinds",{size:this.formats.bytes(L.file_bytes)})}</p>
          </div>
          ${R(V("choose"),()=>this.picker.click(),{look:"filled",disabled:!!this.sending})}
          <input
            type="file"
            hidden
            multiple
            accept=${L.extensions.join(",")}
            @change=${()=>this.choose(this.picker.files)}
          />
        </div>
        ${r.map(({label:t,share:M})=>A`<p class="row"><span class="spinner"></span>${t}</p>
              ${M===null?m:V0(t,M)}`)}
        <div class="stack" role="status" ?hidden=${!this.troubles.length}>
          ${this.troubles.map(t=>r1(...t))}
        </div>
      </div>
      ${this.chosen.length?this.renderQuestion():m}`}renderQuestion(){let V=s1(this.language),{chosen:L,fields:e,hass:r}=this,t=Object.values(r.devices).map(({id:M,name:i,name_by_user:o,area_id:a})=>{let n=[o??i,r.areas[a??""]?.name];return[M,n.filter(Boolean).join(" · ")]}).filter(([,M])=>M).sort(([,M],[,i])=>M.localeCompare(i));return A`<home-copilot-dialog
      .hass=${r}
      heading=${V("add_heading",{count:L.length})}
      confirm=${V("add_confirm")}
      .action=${()=>{this.sendAll(L)}}
      @closed=${()=>this.chosen=[]}
    >
      <p>${L.map(M=>M.name).join(", ")}</p>
      <label class="stack">
        <span class="small secondary">${V("device")}</span>
        ${W2(V("device"),[["",V("no_device")],...t],e.device_id,M=>e.device_id=M)}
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
    </home-copilot-dialog>`}};_1.styles=[m1,g`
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
    `],x([b({attribute:!1})],_1.prototype,"library",2),x([O()],_1.prototype,"chosen",2),x([O()],_1.prototype,"sending",2),x([O()],_1.prototype,"troubles",2),x([O()],_1.prototype,"isDraggedOver",2),x([H1("[type=file]")],_1.prototype,"picker",2),_1=x([F("home-copilot-uploader")],_1)});var P5,Y6=l(()=>{"use strict";W();B();Q();G6();q();U();y5();e1();I1();i1();O2();Q6();q6();r3();X6();P5=class extends k{constructor(){super(...arguments);this.library=new Y(this,{load:()=>D(this.hass,"list_documents",{language:this.language}),follows:["graph_nodes"]})}async removeDocument({document_id:V}){await D(this.hass,"remove_document",{document:V}),await this.library.reload()}render(){let V=s1(this.language),{hass:L}=this,e=this.library.value,r=e?.documents.map(t=>t.document_id+t.indexed_at).join();return A`${p1(V("heading"),V("hint"),this.library.render(t=>this.renderLibrary(t)))}
    ${r?z6(r,A`<home-copilot-document-search .hass=${L}></home-copilot-document-search>
              <home-copilot-checklist .hass=${L} .library=${e}></home-copilot-checklist>`):m}
    ${this.doomed?this.renderRemoval(this.doomed):m}`}renderLibrary(V){let L=s1(this.language),e=A`<ul class="divided">
      ${V.documents.map(r=>this.renderDocument(r,V))}
    </ul>`;return this.isAdmin?A`<home-copilot-uploader
        .hass=${this.hass}
        .library=${V}
        @stale=${()=>this.library.reload()}
      ></home-copilot-uploader
      >${e}`:V.documents.length?e:C1(K4,L("none"),L("none_hint"))}renderDocument(V,{collections:L}){let e=s1(this.language),{file:r,pages:t}=V,M=[V.tied_to,L.length>1&&V.collection,t&&e("pages",{count:t}),this.formats.bytes(V.size_bytes),this.formats.date(V.indexed_at)],i=G(A5,e("remove",{file:r}),()=>this.doomed=V);return g2(y(V.type==="pdf"?M9:P3),r,M,this.isAdmin?i:m)}renderRemoval(V){let L=s1(this.language);return A`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${L("remove_heading",{file:V.file})}
      confirm=${L("remove_confirm")}
      .action=${()=>this.removeDocument(V)}
      @closed=${()=>this.doomed=void 0}
    >
      <p>${L("remove_hint")}</p>
    </home-copilot-dialog>`}};P5.styles=m1,x([O()],P5.prototype,"doomed",2),P5=x([F("home-copilot-documents")],P5)});function s0(H){return new Y(H,{load:()=>D(H.hass,"list_zones"),follows:["graph_nodes","graph_edges"]})}var I7=l(()=>{"use strict";q();I1()});var l0,J6=l(()=>{"use strict";L1();l0=V1({heading:"Habits",hint:"What your household does again and again, the most reliable first.",search:"Search habits",place:"Zone or area",everywhere:"Whole home",all:"All",active:"By hand",automated:"Automated",unconfirmed:"Unconfirmed",faded:"Faded",learn:"Learn now",learning:"Learning",none:"No habits yet",none_hint:"They appear here once something has happened often enough to be more than chance.",no_match:"No habit matches",tally:"{hits} of {chances} times ({share})",last_seen:"last on {date}",examples:"The latest chances",happened:"It happened",missed:"It did not"},{heading:"Gewohnheiten",hint:"Was in deinem Haushalt immer wieder geschieht, das Verlässlichste zuerst.",search:"Gewohnheiten durchsuchen",place:"Zone oder Bereich",everywhere:"Ganzes Zuhause",all:"Alle",active:"Von Hand",automated:"Automatisiert",unconfirmed:"Unbestätigt",faded:"Verblasst",learn:"Jetzt lernen",learning:"Lernt",none:"Noch keine Gewohnheiten",none_hint:"Sie erscheinen hier, sobald etwas zu oft geschehen ist, um Zufall zu sein.",no_match:"Keine Gewohnheit passt",tally:"{hits} von {chances} Mal ({share})",last_seen:"zuletzt am {date}",examples:"Die letzten Gelegenheiten",happened:"Es geschah",missed:"Es geschah nicht"})});var C8,lV,Q2,H8=l(()=>{"use strict";W();B();Q();J3();q();U();e1();t2();B7();z1();I1();i1();n0();A0();O2();D7();I7();J6();C8={active:void 0,automated:"success",unconfirmed:"quiet",faded:"quiet"},lV=250,Q2=class extends k{constructor(){super(...arguments);this.filter={};this.isLearning=!1;this.zones=s0(this);this.listing=new Y(this,{load:()=>D(this.hass,"list_habits",{...this.filter,limit:y2,language:this.language}),follows:["habits","last_learned"],inputs:()=>this.filter})}narrowTo(V){this.filter={...this.filter,offset:0,...V}}search(V){clearTimeout(this.typing),this.typing=setTimeout(()=>this.narrowTo({text:V.trim()||void 0}),lV)}async learn(){this.isLearning=!0;let V=await D(this.hass,"learn").then(({summary:L})=>L,L=>G2(this.language,X(L)));this.isLearning=!1,r2(this,V)}render(){let V=l0(this.language),{zones:L=[],areas:e=[]}=this.zones.value??{},r=[["",V("everywhere")],...L.map(({zone_id:i,name:o})=>[i,o]),...e.map(({area_id:i,name:o})=>[i,o])],t=R(V(this.isLearning?"learning":"learn"),()=>this.learn(),{disabled:this.isLearning}),M=A`<div class="wrap tools">
        ${c5(V("search"),i=>this.search(i))}
        ${W2(V("place"),r,this.filter.zone_id??"",i=>this.narrowTo({zone_id:i||void 0}))}
      </div>
      ${this.listing.render(i=>this.renderListing(i))}`;return p1(V("heading"),V("hint"),M,this.isAdmin?t:m)}renderListing({habits:V,total:L,counts:e}){let r=l0(this.language),{status:t,text:M,zone_id:i,offset:o=0}=this.filter,a=Object.keys(C8).filter(n=>e[n]||n===t);return a.length?A`<div class="wrap hint">
        ${L2(r("all"),!t,()=>this.narrowTo({status:void 0}))}
        ${a.map(n=>L2(`${r(n)} (${e[n]})`,n===t,()=>this.narrowTo({status:n})))}
      </div>
      <div class="divided">
        ${l5(V,({id:n})=>n,n=>this.renderHabit(n))}
      </div>
      ${L?m:C1(x2,r("no_match"))}
      ${p0(this.language,o,L,n=>{this.narrowTo({offset:n}),this.scrollIntoView()})}`:M||i?C1(x2,r("no_match")):C1(l7,r("none"),r("none_hint"))}renderHabit(V){let L=l0(this.language),{hass:e,formats:r}=this,{action:t,evidence:M,status:i}=V,{hits:o,chances:a,last_seen:n}=M,p=[i!=="active"&&L(i),V.area,a>0&&L("tally",{hits:o,chances:a,share:r.percent(o/a)}),n&&L("last_seen",{date:r.date(n)})];return W1({symbol:S5(e,t,l7),tone:C8[i],title:V.rule,facts:p.filter(Boolean).join(" · "),body:A`<div class="evidence">
          <home-copilot-week-hours .hass=${e} .counts=${M.week_hours}></home-copilot-week-hours>
          <home-copilot-timeline
            .hass=${e}
            .examples=${M.examples}
            .lanes=${{heading:L("examples"),followed:L("happened"),alone:L("missed")}}
          ></home-copilot-timeline>
        </div>
        <div class="wrap">${f5(e,i0(V))}</div>`})}};Q2.styles=[m1,S2],x([O()],Q2.prototype,"filter",2),x([O()],Q2.prototype,"isLearning",2),Q2=x([F("home-copilot-habits")],Q2)});var B5,V8=l(()=>{"use strict";W();B();Q();q();U();e1();t2();I1();L0();u1();d0();B5=class extends k{constructor(){super(...arguments);this.open=!1;this.overview=new Y(this,{load:()=>D(this.hass,"overview",{language:this.language}),follows:["habits","last_learned","has_home"],inputs:()=>T1.condition?.backfill_percent})}render(){let V=this.overview.value?.learning;if(!V||V.state==="ready")return m;let L=b5(this.language),{days_observed:e,days_needed:r,missing:t,watching:M}=V,i=T1.condition?.backfill_percent,o=Math.round(e+r),[a,n]=typeof i=="number"?[L("backfill",{share:this.formats.percent(i/100)}),i/100]:[r>0&&L("days",{seen:Math.round(e),wanted:o}),e/o],p=d=>A`<ul>
        ${d.map(v=>A`<li>${v}</li>`)}
      </ul>`;return A`<ha-card>
      ${W1({symbol:y(g9),title:L(V.state),facts:a?A`${a}${V0(a,n)}`:t[0]?.message,open:this.open,body:A`${V.seen.length?A`<p>${V.seen.join(" ")}</p>`:m}
        ${t.length?A`<div>
                <h4>${L("missing")}</h4>
                ${p(t.map(({message:d})=>d))}
              </div>`:m}
        ${M.length?e2(L("watching",{count:M.length}),p(M.map(d=>d.description))):m}`})}
    </ha-card>`}};B5.styles=[z,S2,g`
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
    `],x([b({type:Boolean})],B5.prototype,"open",2),B5=x([F("home-copilot-learning")],B5)});var t3,L8=l(()=>{"use strict";L1();t3=V1({heading:"Zones",hint:"A zone is a group of areas that you can ask about, and that has a mood of its own. Each floor is one.",none:"No zones yet",none_hint:"Add one here, or put your areas on floors in Home Assistant.",floor:"Floor",add:"Add zone",edit:"Edit {name}",delete:"Delete {name}",name:"Name",areas:"Areas",save:"Save",delete_heading:"Delete {name}?",delete_hint:"Its areas and their history stay.",delete_confirm:"Delete",taken:"There is a zone of this name already."},{heading:"Zonen",hint:"Eine Zone ist eine Gruppe von Bereichen, nach der du fragen kannst und die eine eigene Stimmung hat. Jede Etage ist eine.",none:"Noch keine Zonen",none_hint:"Füge hier eine hinzu, oder ordne deine Bereiche in Home Assistant Etagen zu.",floor:"Etage",add:"Zone hinzufügen",edit:"{name} bearbeiten",delete:"{name} löschen",name:"Name",areas:"Bereiche",save:"Speichern",delete_heading:"{name} löschen?",delete_hint:"Die Bereiche und ihr Verlauf bleiben erhalten.",delete_confirm:"Löschen",taken:"Eine Zone mit diesem Namen gibt es schon."})});var q2,e8=l(()=>{"use strict";W();B();Q();q();U();y5();e1();i1();O2();I7();L8();q2=class extends k{constructor(){super(...arguments);this.zones=s0(this)}async save({zone_id:V,name:L,areas:e}){await D(this.hass,"zones",{zone_id:V,name:L.trim(),areas:e}),await this.zones.reload()}render(){let V=t3(this.language),L=R(V("add"),()=>this.draft={name:"",areas:[]},{look:"filled",icon:d5}),e=this.zones.render(({zones:r,areas:t})=>r.length?A`<ul class="divided">
            ${r.map(M=>this.renderZone(M,t))}
          </ul>`:C1(v7,V("none"),V("none_hint")));return A`${p1(V("heading"),V("hint"),e,this.isAdmin&&this.zones.value?L:m)}
    ${this.draft?this.renderDraft(this.draft):m}
    ${this.doomed?this.renderDeletion(this.doomed):m}`}renderZone(V,L){let e=t3(this.language),{name:r}=V,t=L.filter(({area_id:i})=>V.areas.includes(i)).map(i=>i.name).join(", ");if(V.kind==="floor")return g2(y(_3),r,[e("floor"),t]);let M=[G(S9,e("edit",{name:r}),()=>this.draft=V),G(A5,e("delete",{name:r}),()=>this.doomed=V)];return g2(y(v7),r,[t],this.isAdmin?M:m)}renderDraft(V){let L=t3(this.language),{zones:e=[],areas:r=[]}=this.zones.value??{},t=V.name.trim().toLowerCase(),M=e.some(a=>a.zone_id!==V.zone_id&&a.name.toLowerCase()===t),i=a=>{let n=V.areas.filter(p=>p!==a);this.draft={...V,areas:V.areas.includes(a)?n:[...n,a]}},o=e.find(a=>a.zone_id===V.zone_id);return A`<home-copilot-dialog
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
      ${M?r1("warning",L("taken")):m}
      <div role="group" aria-label=${L("areas")}>
        <h4>${L("areas")}</h4>
        <div class="wrap">
          ${r.map(a=>L2(a.name,V.areas.includes(a.area_id),()=>i(a.area_id)))}
        </div>
      </div>
    </home-copilot-dialog>`}renderDeletion(V){let L=t3(this.language);return A`<home-copilot-dialog
      danger
      .hass=${this.hass}
      heading=${L("delete_heading",{name:V.name})}
      confirm=${L("delete_confirm")}
      .action=${()=>this.save({...V,areas:[]})}
      @closed=${()=>this.doomed=void 0}
    >
      <p>${L("delete_hint")}</p>
    </home-copilot-dialog>`}};q2.styles=m1,x([O()],q2.prototype,"draft",2),x([O()],q2.prototype,"doomed",2),q2=x([F("home-copilot-zones")],q2)});var r8,vV,xV,K2,t8=l(()=>{"use strict";W();B();Q();p6();O6();U();e1();z1();L0();u1();D6();I6();Y6();H8();V8();d0();e8();r8=["graph","suggestions","ask","habits","documents","zones","data"],vV=["graph","suggestions","habits"],xV="/config/integrations/integration/home_copilot",K2=class extends k{constructor(){super(...arguments);this.narrow=!1;this.onStatus=()=>this.redraw()}get tab(){return r8.find(V=>V===this.route?.path.split("/")[1])??"graph"}hassMatters(){return!0}disconnectedCallback(){super.disconnectedCallback(),T1.leave(this.onStatus)}updated(V){this.isConnected&&T1.listen(this.hass,this.onStatus),V.has("route")&&this.renderRoot.querySelector("[aria-current]")?.scrollIntoView({block:"nearest",inline:"center"})}render(){let V=b5(this.language),{hass:L,tab:e}=this,r=T1.condition?.status,t=r?r.suggestions+r.findings:0,M=this.narrow||L.dockedSidebar==="always_hidden";return A`<header>
        ${M?G(c9,V("menu"),()=>P1(this,"hass-toggle-menu")):m}
        <h1>Home CoPilot</h1>
        <nav aria-label="Home CoPilot">
          ${r8.map(i=>A`<a href="/home-copilot/${i}" aria-current=${i===e?"page":m}>
                ${V(i)}${i==="suggestions"&&t?A` <span class="count">${t}</span>`:m}
              </a>`)}
        </nav>
        ${this.isAdmin?A`<a class="icon-button" href=${xV} aria-label=${V("settings")} title=${V("settings")}
                >${y(H9)}</a
              >`:m}
      </header>
      <main class=${e}>
        <div class="page">
          <home-copilot-learning
            .hass=${L}
            ?open=${e!=="graph"}
            ?hidden=${!vV.includes(e)}
          ></home-copilot-learning>
          ${A6(this.renderPage())}
        </div>
      </main>`}renderPage(){let{hass:V}=this;switch(this.tab){case"graph":return A`<home-copilot-brain-graph .hass=${V}></home-copilot-brain-graph>`;case"suggestions":return A`<home-copilot-suggestions fill .hass=${V}></home-copilot-suggestions>`;case"ask":return A`<home-copilot-ask fill .hass=${V}></home-copilot-ask>`;case"habits":return A`<home-copilot-habits .hass=${V}></home-copilot-habits>`;case"documents":return A`<home-copilot-documents .hass=${V}></home-copilot-documents>`;case"zones":return A`<home-copilot-zones .hass=${V}></home-copilot-zones>`;case"data":return A`<home-copilot-data .hass=${V}></home-copilot-data>`}}};K2.styles=[z,g`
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
    `],x([b({type:Boolean,reflect:!0})],K2.prototype,"narrow",2),x([b({attribute:!1})],K2.prototype,"route",2),K2=x([F("home-copilot-panel")],K2)});function w1(H){return"from"in H}function G1({habit:H,type:C}){return!!H||C==="reads"||C==="controls"}function _5(H,C){return H.from===C?H.to:H.from}function l1(H){return H.type==="entity"||H.type==="automation"?H.id:void 0}function R5(H){return l1(H)?.split(".")[0]}function o1(H,C){let V=new Map;for(let L of H){let e=C(L);V.get(e)?.push(L)||V.set(e,[L])}return V}function M3(H,C){return uV.compare(H.name,C.name)}function cV(H){let C=H.links.filter(({type:L,from:e})=>L==="controls"&&e===H),V=new Set(C.map(({to:L})=>L.area));return V.size===1?[...V][0]:void 0}var M8,uV,v0,d1=l(()=>{"use strict";M8=["learned","inferred","explicit"];uV=new Intl.Collator(void 0,{numeric:!0});v0=class{constructor(C){this.habits=[];this.byKey=new Map;let V=C.nodes.map(r=>({...r,links:[],ties:new Set}));for(let r of V)this.byKey.set(r.key,r);let L=[];for(let[r,t,M,i,o]of C.edges){let[a,n]=[V[r],V[t]];if(!a||!n)continue;a.ties.add(n.key),M==="belongs_to"&&(n.type==="area"||n.type==="device")&&(a[n.type]=n);let p={type:M,from:a,to:n,origin:i,confidence:o};a.type==="pattern"||n.type==="pattern"?L.push(p):this.addEdge(p)}let e=[...o1(L,({from:r,to:t})=>r.type==="pattern"?r:t)];e.sort(([r],[t])=>(t.strength??0)-(r.strength??0));for(let[r,t]of e)this.addHabit(r,t);for(let r of V)r.type==="automation"&&(r.area??=cV(r));this.nodes=V.filter(r=>r.type!=="pattern").sort(M3)}find(C){return this.byKey.get(C??"")}ofType(C){return this.nodes.filter(V=>V.type===C)}addEdge(C){let{type:V,from:L,to:e}=C,r={edge:{source:L.key,type:V,target:e.key}},t=V==="reads"?{from:e,to:L}:{};this.add({...C,...t,key:`${L.key} ${V} ${e.key}`,subject:r})}addHabit(C,V){let L=V.find(({type:t,from:M})=>t==="triggers"&&M===C);if(!L)return;let e=V.find(({to:t})=>t===C)?.from??C,r={...L,from:e,key:C.key,habit:C,subject:{node:C.key}};C.area=L.to.area,this.habits.push(this.add(r));for(let{type:t,to:M}of V)t==="correlates"&&this.add({...r,type:t,from:M,key:`${C.key} ${M.key}`})}add(C){this.byKey.set(C.key,C);for(let V of new Set([C.from,C.to]))V.links.push(C);return C}}});function i8(H){return H.toLowerCase().normalize("NFKD").replace(/\p{M}/gu,"").replaceAll("ß","ss").replace(/([aou])e/g,"$1")}function ZV(H,C,V){return C==="pattern"?H.type==="entity":C?H.type===C||`domain:${R5(H)??""}`===C:!!l1(H)||V&&H.type!=="device"&&H.type!=="area"}function hV(H){return i8([H.name,l1(H),H.area?.name,H.device?.name].join(" "))}function o8(H,C){let{type:V,zone:L,mood:e,time:r,hiddenOrigins:t}=C,M=i8(C.text).split(/\s+/).filter(Boolean),i=Z=>M.every(h=>Z.includes(h)),o=Z=>[e,r].every(h=>!h||Z.ties.has(h)),a=Z=>!t.includes(Z.origin),n=new Set(H.nodes.filter(Z=>ZV(Z,V,M.length>0)&&(!L||Z.area?.key===L||Z.area?.ties.has(L))&&(!M.length||i(hV(Z))))),p=H.habits.filter(Z=>a(Z)&&Z.habit&&o(Z.habit)&&(n.has(Z.from)||n.has(Z.to))),d=new Set(p.flatMap(({from:Z,to:h})=>[Z,h])),v=[...n].filter(Z=>d.has(Z)||V!=="pattern"&&o(Z)),c=v.flatMap(Z=>Z.type==="automation"?Z.links:[]);return{nodes:v,habits:p,automations:[...new Set(c)].filter(Z=>G1(Z)&&!Z.habit&&a(Z)),isNarrowed:M.length>0||!!(V||e||r)}}var i3,x0,o3=l(()=>{"use strict";d1();i3={text:"",type:"",zone:"",mood:"",time:"",hiddenOrigins:[]},x0=["type","zone","mood","time"]});function W7(H,C){let V=gV[C.sun??C.key];return V?`mdi:${V}`:(C.type==="area"?H.areas[C.id]?.icon:void 0)??void 0}function a8(H){let C=H.shadowRoot?.querySelector("ha-icon, ha-svg-icon, path");return C?C.getAttribute("d")??a8(C):void 0}var SV,fV,z7,gV,u0,G7=l(()=>{"use strict";W();d1();SV=40,fV=250,z7={entity:R3,automation:f9,pattern:m7,device:T3,area:F3,zone:_3,mood:t9,time:m7,cap:k9,tag:s9,user:Q4,document:P3},gV={sunrise:"weather-sunset-up",sunset:"weather-sunset-down","mood:relax":"sofa-single-outline","mood:focus":"bullseye","mood:active":"run","mood:sleep":"sleep","mood:away":"home-export-outline","time:morning":"weather-sunset-up","time:day":"weather-sunny","time:evening":"weather-sunset-down","time:night":"weather-night","time:weekday":"calendar-week","time:weekend":"calendar-weekend"};u0=class{constructor(C,V){this.workshop=C;this.onLoaded=V;this.outlines=new Map}of(C,V){return(V&&this.real(C,V))??this.path(V?z7[V.type]:r9)}path(C){let V=this.outlines.get(C)??new Path2D(C);return this.outlines.set(C,V),V}real(C,V){let L=W7(C,V);if(L)return this.load(L,"ha-icon",{icon:L});let e=C.states[l1(V)??""];if(!e)return;let{entity_id:r,state:t,attributes:M}=e,{icon:i,platform:o,translation_key:a}=C.entities[r]??{},n=[r.split(".")[0],M.device_class,i??M.icon,a&&o,a].join(),p=M.device_class==="battery"?Math.round(parseFloat(t)/10):"",d=/\d/.test(t)?p:t,v=this.load(`${n},${d}`,"ha-state-icon",{hass:C,stateObj:e})??this.outlines.get(n);return this.outlines.set(n,v),v}load(C,V,L){return this.outlines.has(C)||(this.outlines.set(C,void 0),this.watch(C,Object.assign(document.createElement(V),L))),this.outlines.get(C)}async watch(C,V){this.workshop.append(V);for(let L=0;L<fV&&!this.outlines.get(C);L++){await new Promise(r=>setTimeout(r,SV));let e=a8(V);e&&this.outlines.set(C,this.path(e))}V.remove(),this.outlines.get(C)&&this.onLoaded()}}});var OV,Z0,c0,h0=l(()=>{"use strict";OV=new Set(["off","closed","idle","standby","locked","docked","disarmed","not_home","unknown","below_horizon"]),Z0={learned:{width:2.75,dash:[]},inferred:{width:2,dash:[5,4]},explicit:{width:1.25,dash:[]}},c0=class{constructor(C){this.colours=new Map;this.style=getComputedStyle(C),this.font=this.style.fontFamily}colour(...C){let V=C.join(),L=this.colours.get(V)??C.map(e=>this.style.getPropertyValue(`--${e}`)).find(Boolean)??"gray";return this.colours.set(V,L),L}ofState({entity_id:C,state:V,attributes:L}){let e=C.split(".")[0]??"";return V==="unavailable"?this.colour("state-unavailable-color"):OV.has(V)||/\d/.test(V)?this.colour("copilot-resting"):this.colour(`state-${e}-${L.device_class??""}-${V}-color`,`state-${e}-${V}-color`,`state-${e}-active-color`,V==="on"?"state-active-color":"copilot-resting")}}});function F5(H,C){let[V,L]=[W7(H,C),H.states[l1(C)??""]];return V?A`<ha-icon class="icon" .icon=${V}></ha-icon>`:L?A`<ha-state-icon class="icon" .hass=${H} .stateObj=${L}></ha-state-icon>`:y(z7[C.type])}function j2(H){let{width:C,dash:V}=Z0[H];return A`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path
      d="M1.5 12h21"
      stroke-width=${C}
      stroke-dasharray=${V.join(" ")}
      style="stroke: var(--copilot-${H})"
    ></path>
  </svg>`}function X2(H,C,V,L,e=!1){return A`<li>
    <button type="button" class="item" aria-current=${e} @click=${t=>P1(t.currentTarget,"graph-select",H)}>
      ${C}
      <span class="grow">${V} <span class="caption small secondary">${L}</span></span>
    </button>
  </li>`}var S0,f0=l(()=>{"use strict";B();U();z1();G7();d1();h0();S0=g`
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
`});function wV(H,C,V){let L=[...new Set(C.ofType("entity").map(R5))].map((t="")=>({key:`domain:${t}`,name:H.localize(`component.${t}.entity_component._.name`)||t})),e=yV.filter(t=>C.ofType(t).length),r=(t,M)=>M.flatMap(i=>C.find(`${t}:${i}`)??[]);return{type:[L.sort(M3),["pattern",...e].map(t=>({key:t,name:V(`all_${t}`)}))].reverse(),zone:[C.ofType("zone"),C.ofType("area")],mood:[r("mood",U7)],time:[r("time",Q7)]}}function n8(H,C,V,L,e){let r=wV(H,C,e);return x0.map(t=>{let M=({key:o,name:a})=>A`<option value=${o} .selected=${o===V[t]}>${a}</option>`,i=o=>L({[t]:o.target.value});return A`<select
      class="field ${V[t]?"set":""}"
      aria-label=${e(`filter_${t}`)}
      @change=${i}
    >
      ${M({key:"",name:e(`any_${t}`)})}
      ${r[t].map(o=>o.length?A`<hr />
              ${o.map(M)}`:m)}
    </select>`})}function A8({hiddenOrigins:H},C,V){return A`<div class="legend" role="group" aria-label=${V("legend")}>
    ${M8.map(L=>{let e=H.filter(M=>M!==L),r=e.length===H.length,t=()=>C({hiddenOrigins:r?[...e,L]:e});return A`<button
        type="button"
        class="small"
        aria-pressed=${r}
        title=${V(`${L}_hint`)}
        @click=${t}
      >
        ${j2(L)}${V(L)}
      </button>`})}
  </div>`}var U7,Q7,yV,d8,q7=l(()=>{"use strict";B();o3();d1();f0();U7=["relax","focus","active","sleep","away"],Q7=["morning","day","evening","night","weekday","weekend"],yV=["automation","device","document","user","tag","cap","mood","time","zone"];d8=g`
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
`});function m8(H,C){for(let L of["view","mood","time"]){let e=p8[L];if(H[L]&&!e.includes(H[L]))throw new Error(C("bad_choice",{name:L,choices:e.join(", ")}))}let V=H.max_habits??g0;if(!Number.isInteger(V)||V<0||V>K7)throw new Error(C("bad_count",{most:K7}))}function s8({zone:H,mood:C,time:V},L){let e=String(H??"").trim().toLowerCase(),r=[...L.ofType("zone"),...L.ofType("area")],t=r.find(({id:M})=>M===e)??r.find(({name:M})=>M.toLowerCase()===e);if(!(e&&!t))return{...i3,zone:t?.key??"",mood:C?`mood:${C}`:"",time:V?`time:${V}`:""}}function l8(H){let C=V=>({select:{mode:"dropdown",options:p8[V].map(L=>({value:L,label:H(`option_${L}`)}))}});return[{name:"view",label:H("opens_as"),selector:C("view"),default:"graph"},{name:"zone",label:H("filter_zone"),helper:H("zone_helper"),selector:{text:{}}},{name:"mood",label:H("filter_mood"),selector:C("mood")},{name:"time",label:H("filter_time"),selector:C("time")},{name:"max_habits",label:H("max_habits"),selector:{number:{min:0,max:K7,mode:"box"}},default:g0}]}var bV,g0,K7,p8,v8=l(()=>{"use strict";q7();o3();bV=["graph","list"],g0=20,K7=100,p8={view:bV,mood:U7,time:Q7}});function S1(H,C){return Math.hypot(H.x-C.x,H.y-C.y)}function E5(H,C,V){return{x:H.x+(C.x-H.x)*V,y:H.y+(C.y-H.y)*V}}function Y2({x:H,y:C},V,L){return{x:H+Math.cos(V)*L,y:C+Math.sin(V)*L}}function a3(H,C){return Math.atan2(C.y-H.y,C.x-H.x)}function n3(H,{x:C,y:V}){return C>=H.x&&C<=H.x+H.width&&V>=H.y&&V<=H.y+H.height}function b2(H,C){return H.x<C.x+C.width&&C.x<H.x+H.width&&H.y<C.y+C.height&&C.y<H.y+H.height}function R1(H,C=0){let[V,L]=[H.map(({x:t})=>t),H.map(({y:t})=>t)],[e,r]=[Math.min(...V)-C,Math.min(...L)-C];return{x:e,y:r,width:Math.max(...V)+C-e,height:Math.max(...L)+C-r}}function O0(H,C){let V=C.map((L,e)=>{let r=C[e-1]??L,t=(H.x-r.x)*(L.x-r.x)+(H.y-r.y)*(L.y-r.y),M=Math.max(0,Math.min(1,t/(S1(r,L)**2||1)));return S1(H,E5(r,L,M))});return Math.min(...V)}var k2=l(()=>{"use strict"});function D5(H,C){let V=L=>{let e=x8.indexOf(R5(L)??"");return L.minor?100:e<0?x8.length:e};return V(H)-V(C)}function u8(H,C,V){let L={nodes:new Set,links:[]},e=d=>{let v=new Set([...L.nodes,...d.flatMap(({from:c,to:Z})=>[c,Z])]);v.size>C||(L.nodes=v,L.links.push(...d))},r=d=>d.habit?.status==="automated",t=H.habits.filter(d=>!r(d)).slice(0,V);for(let d of t)e([d]);let M=o1(H.automations,({type:d,from:v,to:c})=>d==="reads"?c:v),i=[...o1(H.nodes,d=>d.area)],o=H.isNarrowed||i.length<C/2;for(let d of o?M.values():[])(H.isNarrowed||d.length<=kV)&&e(d);let a=new Set(L.links.filter(({type:d})=>d==="controls").map(({to:d})=>d)),n=H.habits.filter(d=>r(d)&&!a.has(d.to));for(let d of n.slice(0,V-t.length))e([d]);let p=i.filter(([d])=>H.isNarrowed||d!==void 0||i.length===1).map(([,d])=>d.filter(v=>H.isNarrowed||!v.minor).sort(D5));for(let d=0;p.some(v=>d<v.length);d++){let v=p.flatMap(c=>c[d]??[]).filter(c=>!L.nodes.has(c));if(L.nodes.size+v.length>C)break;for(let c of v)L.nodes.add(c)}return L}var kV,x8,j7=l(()=>{"use strict";d1();kV=4,x8=["light","climate","media_player","cover","lock","switch","fan","vacuum","binary_sensor","sensor"]});function $5(H){return H.area?.key??(l1(H)??H.moment??H.type==="device"?"no_area":H.type)}function y0(H,C,V){let L=H.ofType("zone").filter(r=>r.floor),e=({area:r})=>{let t=L.findIndex(M=>r?.ties.has(M.key));return t>=0?t:L.length+(r?0:1)};return[...o1(C,$5)].map(([r,t])=>{let[{area:M,type:i}]=t;return{key:r,area:M,nodes:t,name:M?.name??V(r==="no_area"?r:`all_${i}`)}}).sort((r,t)=>e(r)-e(t)||M3(r,t))}function w0({name:H,area:C,moment:V}){let L=`${C?.name??""} `.toLowerCase(),e=C&&H.toLowerCase().startsWith(L)?H.slice(L.length):"";return V??(/^\p{L}/u.test(e)?e.charAt(0).toUpperCase()+e.slice(1):H)}var b0=l(()=>{"use strict";d1()});function T0(H){return H?.moment?TV:J2}function P0(H){let C=H.label.length*PV,V=k0*(C>H.labelWidth||H.caption?2:1),L=Math.min(H.labelWidth,C),e=H.labelAbove?H.y-H.radius-3-V:H.y+H.radius+3;return{x:H.x-L/2,y:e,width:L,height:V}}function c8(H,C){let V=L=>C.some(({box:e,points:r})=>b2(e,L)&&r.some(t=>n3(L,t)));return new Set(H.filter(L=>V(P0(L))).map(({key:L})=>L))}function X7(H,C,V){let L;for(let e of H){let r=C(e);r<V&&([L,V]=[e,r])}return L}function Z8({dots:H,lines:C,rooms:V},L,e){let r=n=>S1(n,L)-n.radius,t=X7(H,r,0);if(t)return{dot:t};let M=C.filter(({box:n})=>n3(n,L)),i=X7(M,({points:n})=>O0(L,n),e);if(i)return{line:i};let o=X7(H,r,e)??H.find(n=>n3(P0(n),L));if(o)return{dot:o};let a=V.find(n=>n3(n,L));return a&&{room:a}}var J2,TV,N5,PV,k0,i2,T2=l(()=>{"use strict";k2();J2=20,TV=14,N5=120,PV=6.2,k0=14,i2=38});function h8(H,C,V,L){return e=>{let r=1-e,t=M=>r**3*H[M]+3*r*e*(r*C[M]+e*V[M])+e**3*L[M];return{x:t("x"),y:t("y")}}}function f8(H,C){if(H===C){let e=r=>Y2(H,r,H.radius+56);return FV.map(r=>[h8(H,e(r-.6),e(r+.6),C),0])}let[V,L]=[a3(H,C)-Math.PI/2,Math.max(1,S1(H,C)/260)];return RV.map(e=>{let r=t=>Y2(E5(H,C,t),V,e*L);return[h8(H,r(.22),r(.78),C),Math.abs(e)*P2.bend]})}function S8(H,C,V){let L=.5;for(let e=0;e<12;e++){let r=(V+L)/2;S1(H(r),C)<C.radius+BV?V=r:L=r}return L}function g8(H,C,V){let[L,e]=[S8(H,C,0),S8(H,V,1)],r=Math.max(16,Math.min(80,Math.round(S1(C,V)/I5)));return Array.from({length:r+1},(t,M)=>H(L+(e-L)*M/r))}function O8(H,C){let V=new Map(C.map(e=>[e.node,e]));return[...o1(H,({from:e,to:r})=>[e.key,r.key].sort().join()).values()].flatMap(e=>{let[r,t]=[V.get(e[0]?.from),V.get(e[0]?.to)];return r&&t?{from:r,to:t,links:e}:[]})}function y8(H,{from:C,to:V,links:L}){let e=Math.min(_V,1.6*Math.min(C.radius,V.radius)/(L.length-1));return L.map((r,t)=>{let M=(t-(L.length-1)/2)*e,o=g8(a=>Y2(H(a),a3(H(a),H(a+.01))+Math.PI/2,M),C,V);return{link:r,points:r.from===C.node?o:o.reverse(),box:R1(o,24)}})}function w8(H,C){return O8(H,C).flatMap(V=>f8(V.from,V.to).slice(0,1).flatMap(([L])=>y8(L,V)))}function b8(H,C,V){let L=new Y7;for(let{x:e,y:r,name:t}of V)L.raise({x:e+10,y:r+10,width:24+t.length*7,height:i2-20},P2.text);for(let e of C)L.raise(R1([e],e.radius),P2.dot),L.raise(P0(e),P2.text);return O8(H,C).flatMap(e=>{let{from:r,to:t}=e,M=n=>[r,t].some(p=>S1(n,p)<p.radius*1.5),i=n=>{let p=L.at(n);return M(n)?p===P2.text?P2.hiddenEnd:p===P2.dot?0:p:p},{curve:o}=f8(r,t).map(([n,p])=>({curve:n,cost:g8(n,r,t).reduce((d,v)=>d+i(v),p)})).reduce((n,p)=>p.cost<n.cost?p:n),a=y8(o,e);for(let n of a.flatMap(({points:p})=>p))L.raise(R1([n],I5/2),P2.line);return a})}var I5,BV,_V,RV,FV,P2,Y7,J7=l(()=>{"use strict";k2();d1();T2();I5=6,BV=3,_V=13,RV=[0,14,-14,30,-30,48,-48,68,-68,92,-92],FV=[-.3,-2.85,-1.57],P2={dot:12,text:6,hiddenEnd:24,line:1.5,bend:.06};Y7=class{constructor(){this.costs=new Map}at({x:C,y:V}){return this.costs.get(this.cell(C,V))??0}raise(C,V){for(let L=C.x;L<=C.x+C.width;L+=I5)for(let e=C.y;e<=C.y+C.height;e+=I5)this.costs.set(this.cell(L,e),Math.max(V,this.at({x:L,y:e})))}cell(C,V){return Math.round(V/I5)*4096+Math.round(C/I5)}}});function B0(H){return[...H.links].sort((C,V)=>Number(G1(V))-Number(G1(C))||V.confidence-C.confidence||D5(_5(C,H),_5(V,H)))}function A3(H,C){return H.moment?C("routine"):(H.type==="entity"?H.area?.name:void 0)??C(H.type)}function P8(H,C,V,L,e){let r=o1(C,$=>_5($,H)),t=[...r.keys()].filter($=>$!==H),M=Math.max(8,Math.min(18,Math.floor((L.width+L.height)/75))),i=t.length>M?M-1:M,o=V%Math.ceil(t.length/i||1)*i,a=t.slice(o,o+i),n=o1(a,$=>{let T=r.get($)?.find(G1);return T?T.to===H?"before":"after":"around"}),[p=[],d=[],v=[]]=[n.get("before"),n.get("after"),n.get("around")],c=v.splice(Math.ceil(v.length/2));a.length<t.length&&c.push(void 0);let Z=[...d,...c,...p,...v],h=Math.max(DV,Z.length*k8/(2*Math.PI)),E=Math.max(1/T8,Math.min(T8,L.width/L.height)),[I,a1]=d.length||!p.length?[(d.length-1)/2,0]:[c.length+(p.length-1)/2,Math.PI],J=Z.map(($,T)=>{let j=a1+2*Math.PI*(T-I)/Z.length,j1=Math.sin(j)*h*Math.max(1,1/E),o5={x:Math.cos(j)*h*Math.max(1,E),y:j1,radius:T0($),labelWidth:k8,labelAbove:j1<-h/3};return $?{...o5,key:$.key,node:$,label:$.type==="entity"||$.moment?w0($):$.name,caption:A3($,e)}:{...o5,key:"more",label:e("more",{count:t.length-a.length})}});J.push({x:0,y:0,key:H.key,node:H,radius:EV,label:H.name,labelWidth:N5});let n1=R1(J,$V);return{rooms:[],dots:J,lines:w8(C,J),crossed:new Set([H.key]),bounds:n1,start:n1}}var EV,DV,k8,T8,$V,C4=l(()=>{"use strict";k2();j7();d1();b0();J7();T2();EV=30,DV=112,k8=94,T8=1.7,$V=56});var o2,_0=l(()=>{"use strict";L1();o2=V1({card_name:"Home CoPilot brain graph",card_description:"Your rooms and devices, and the habits that link them.",empty:"Nothing to show yet",empty_hint:"The picture appears as soon as Home CoPilot has met your devices.",no_match:"Nothing matches",clear:"Clear search and filters",no_habits:"no habit learned yet",some_habits:["{shown} of 1 habit","{shown} of {count} habits"],things:["1 item","{count} items"],habits:["1 habit","{count} habits"],picture:"A picture of the home: {summary}. The list view holds the same.",search:"Search",filters:"Filters",as_list:"Show as a list",as_graph:"Show as a picture",back:"Back to the home",zoom_in:"Zoom in",zoom_out:"Zoom out",show_all:"Show everything",more:"{count} more",no_area:"No area",filter_type:"Type",filter_zone:"Zone",filter_mood:"Mood",filter_time:"Time of day",any_type:"All types",any_zone:"All zones",any_mood:"All moods",any_time:"All times",legend:"Legend",learned:"Learned",learned_hint:"Seen in your history",inferred:"Inferred",inferred_hint:"A guess, or an imported rule that is not borne out yet",explicit:"Explicit",explicit_hint:"Set up in Home Assistant, as an automation is",details:"Details",evidence:"Evidence",before:"What comes before",after:"What follows",hops:"{count} steps away",links:"Links",link:"Link",ends:"Involved",more_info:"More info",routine:"Routine",entity:"Entity",all_entity:"Entities",automation:"Automation",all_automation:"Automations",pattern:"Habit",all_pattern:"Habits",device:"Device",all_device:"Devices",area:"Area",all_area:"Areas",zone:"Zone",all_zone:"Zones",mood:"Mood",all_mood:"Moods",time:"Time",all_time:"Times",cap:"Capability",all_cap:"Capabilities",tag:"Label",all_tag:"Labels",user:"User",all_user:"Users",document:"Document",all_document:"Documents",opens_as:"Opens as",zone_helper:"The name of a zone, floor or area. Empty shows the whole home.",max_habits:"Most habits in the first picture",option_graph:"Picture",option_list:"List",option_relax:"Relax",option_focus:"Focus",option_active:"Active",option_sleep:"Sleep",option_away:"Away",option_morning:"Morning",option_day:"Daytime",option_evening:"Evening",option_night:"Night",option_weekday:"Workdays",option_weekend:"Weekend",bad_choice:"{name} must be one of {choices}.",bad_count:"max_habits must be a whole number from 0 to {most}.",unknown_zone:"No zone or area is called “{name}”, so the whole home is shown."},{card_name:"Home CoPilot Wissensgraph",card_description:"Deine Räume und Geräte und die Gewohnheiten, die sie verbinden.",empty:"Noch nichts zu zeigen",empty_hint:"Das Bild erscheint, sobald Home CoPilot deine Geräte kennt.",no_match:"Nichts gefunden",clear:"Suche und Filter zurücksetzen",no_habits:"noch keine Gewohnheit gelernt",some_habits:["{shown} von 1 Gewohnheit","{shown} von {count} Gewohnheiten"],things:["1 Eintrag","{count} Einträge"],habits:["1 Gewohnheit","{count} Gewohnheiten"],picture:"Ein Bild des Zuhauses: {summary}. Die Listenansicht enthält dasselbe.",search:"Suchen",filters:"Filter",as_list:"Als Liste zeigen",as_graph:"Als Bild zeigen",back:"Zurück zum Zuhause",zoom_in:"Vergrößern",zoom_out:"Verkleinern",show_all:"Alles zeigen",more:"{count} weitere",no_area:"Ohne Bereich",filter_type:"Typ",filter_zone:"Zone",filter_mood:"Stimmung",filter_time:"Tageszeit",any_type:"Alle Typen",any_zone:"Alle Zonen",any_mood:"Alle Stimmungen",any_time:"Alle Zeiten",legend:"Legende",learned:"Gelernt",learned_hint:"In deinem Verlauf gesehen",inferred:"Vermutet",inferred_hint:"Eine Annahme oder eine importierte, noch unbestätigte Regel",explicit:"Festgelegt",explicit_hint:"In Home Assistant eingerichtet, etwa als Automation",details:"Details",evidence:"Belege",before:"Was davor geschieht",after:"Was folgt",hops:"{count} Schritte entfernt",links:"Verbindungen",link:"Verbindung",ends:"Beteiligt",more_info:"Weitere Infos",routine:"Routine",entity:"Entität",all_entity:"Entitäten",automation:"Automation",all_automation:"Automationen",pattern:"Gewohnheit",all_pattern:"Gewohnheiten",device:"Gerät",all_device:"Geräte",area:"Bereich",all_area:"Bereiche",zone:"Zone",all_zone:"Zonen",mood:"Stimmung",all_mood:"Stimmungen",time:"Zeit",all_time:"Zeiten",cap:"Fähigkeit",all_cap:"Fähigkeiten",tag:"Label",all_tag:"Labels",user:"Benutzer",all_user:"Benutzer",document:"Dokument",all_document:"Dokumente",opens_as:"Öffnet als",zone_helper:"Der Name einer Zone, einer Etage oder eines Bereichs. Leer zeigt das ganze Zuhause.",max_habits:"Höchstzahl der Gewohnheiten im ersten Bild",option_graph:"Bild",option_list:"Liste",option_relax:"Entspannen",option_focus:"Konzentration",option_active:"Aktiv",option_sleep:"Schlafen",option_away:"Abwesend",option_morning:"Morgen",option_day:"Tag",option_evening:"Abend",option_night:"Nacht",option_weekday:"Werktage",option_weekend:"Wochenende",bad_choice:"{name} muss einer dieser Werte sein: {choices}.",bad_count:"max_habits muss eine ganze Zahl von 0 bis {most} sein.",unknown_zone:"Keine Zone und kein Bereich heißt „{name}“, daher ist das ganze Zuhause zu sehen."})});var H4,B2,B8=l(()=>{"use strict";W();B();Q();q();U();e1();z1();I1();i1();u1();A0();C4();d1();f0();_0();H4=12,B2=class extends k{constructor(){super(...arguments);this.linksShown=H4;this.detail=new Y(this,{load:async()=>{let{selected:V,language:L}=this,e=w1(V)?V.subject:{node:V.key};return{key:V.key,...await D(this.hass,"graph_detail",{...e,language:L})}},follows:["graph_edges","last_learned"],inputs:()=>this.selected.key})}get t(){return o2(this.language)}focus(){this.updateComplete.then(()=>this.heading?.focus())}hassMatters(V){let L=(w1(this.selected)?void 0:l1(this.selected))??"";return super.hassMatters(V)||V.states[L]!==this.hass.states[L]}willUpdate(V){V.get("selected")?.key!==this.selected.key&&V.has("selected")&&([this.linksShown,this.scrollTop]=[H4,0])}render(){let{selected:V}=this,[L,e,r]=w1(V)?this.linkHeading(V):this.nodeHeading(V);return A`<header class="row">
        <span class="badge">${L}</span>
        <div class="grow">
          <h3 tabindex="-1">${e}</h3>
          <p class="small secondary">${r}</p>
        </div>
        ${G(k3,this.common("close"),()=>P1(this,"graph-select"))}
      </header>
      ${this.detail.render(t=>t.key===V.key?this.content(t):Z5(this.language))}`}nodeHeading(V){let L=V.type==="entity"?this.hass.states[V.id]:void 0,e=[A3(V,this.t),L&&this.hass.formatEntityState(L)];return[F5(this.hass,V),V.name,e.filter(Boolean).join(" · ")]}linkHeading({habit:V,origin:L,confidence:e}){return[j2(L),this.t(V?"pattern":"link"),this.certainty(L,e)]}certainty(V,L){let e=this.t(V);return V==="explicit"?e:`${e} · ${this.formats.percent(L)}`}content({title:V,evidence:L,entity_id:e,habit:r,before:t,after:M}){let{selected:i,t:o}=this;return A`<div class="evidence stack">
        ${w1(i)?A`<p class="claim">${V}</p>`:m}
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
      ${w1(i)?this.ends(i):this.links(i)}`}wayToHomeAssistant(V){let{selected:L,t:e}=this;if(V&&this.hass.states[V])return R(e("more_info"),()=>r0(this,V),{look:"filled",icon:h9});if(w1(L)||!this.isAdmin)return m;let r=encodeURIComponent(L.id);return L.type==="area"&&L.id in this.hass.areas?z2(e("more_info"),`/config/areas/area/${r}`,"filled"):L.type==="device"&&L.id in this.hass.devices?z2(e("more_info"),`/config/devices/device/${r}`,"filled"):m}step({key:V,description:L,source_type:e,confidence:r,hops:t}){let M=t>1?` · ${this.t("hops",{count:t})}`:"";return X2(V,j2(e),L,this.certainty(e,r)+M)}ends({from:V,to:L}){let r=[...new Set([V,L])].filter(t=>!t.moment).map(t=>X2(t.key,F5(this.hass,t),t.name,A3(t,this.t)));return this.section(this.t("ends"),r)}links(V){let L=B0(V).filter(M=>!G1(M)||M.type==="correlates"||V.type==="automation"&&!M.habit),e=L.slice(0,this.linksShown).map(M=>{let i=_5(M,V),o=`${A3(i,this.t)} · ${this.certainty(M.origin,M.confidence)}`;return X2(M.key,F5(this.hass,i),i.name,o)}),r=L.length-e.length,t=r?R(this.t("more",{count:r}),()=>this.linksShown+=4*H4):m;return[this.section(this.t("links"),e),t]}section(V,L){return L.length?A`<section>
          <h4>${V}</h4>
          <ul>
            ${L}
          </ul>
        </section>`:m}};B2.styles=[z,S0,g`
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
    `],x([b({attribute:!1})],B2.prototype,"selected",2),x([O()],B2.prototype,"linksShown",2),x([H1("h3")],B2.prototype,"heading",2),B2=x([F("home-copilot-graph-details")],B2)});function GV(H,C){let V=Math.max(...H);for(let L=Math.min(1,V);L<=V;L++)if(d3(H.map(e=>p3(e,L)+a2))-a2<=C)return{counts:H,depth:L}}function E8(H,C){let V=[{rows:[],cost:0}];for(let L=1;L<=H.length;L++)for(let e=L-1;e>=0;e--){let[r,t]=[V[e],GV(H.slice(e,L),C)];if(!r||!t)break;let M=1-d3(t.counts.map(o=>p3(o,t.depth)))/C,i=r.cost+R8(t)+a2+zV*M**2;i<(V[L]?.cost??1/0)&&(V[L]={rows:[...r.rows,t],cost:i})}return V[H.length]?.rows??[]}function UV(H,C){let[V,L]=[H.width-2*R0,H.height-i2],e=V4(C,_8(H)),r=V4(C,e),t=Math.min(N5,V/r-6);return Array.from({length:r*e},(M,i)=>{let o=Math.floor(i/r),a=i%r,n=H.y+i2+(o+.5)*L/e-n2.height/2;return{x:H.x+R0+(a+.5)*V/r,y:n+J2+4,labelWidth:t}})}function D8(H,C){return WV.map(L=>e4(C,L)).find(({width:L,height:e})=>F8(E8(H,L))<=e)}function e4({width:H,height:C},V){return{width:Math.max(p3(2,1),H/V),height:C/V}}function $8(H,{width:C,height:V}){let L=E8(H.map(({nodes:i})=>i.length),C),e=d3(L.map(({depth:i})=>i))*n2.height,r=Math.max(1,Math.min(IV,1+(V-F8(L))/(e||1/0))),t=[],M=0;for(let[i,{counts:o,depth:a}]of L.entries()){let n=a>0&&i%2===1,p=i2+a*n2.height*r,d=(C-a2*(o.length-1))/d3(o.map(c=>p3(c,a))),v=0;for(let c of H.slice(t.length,t.length+o.length)){let Z=c.nodes.length,h={width:p3(Z,a)*d,height:p},E={x:n?C-v-h.width:v,y:M,...h},I=[...c.nodes,...c.spare].slice(0,a*_8(E));t.push({...c,nodes:I,box:E,places:UV(E,I.length)}),v+=E.width+a2}M+=p+a2}return{rooms:t,height:Math.max(0,M-a2)}}var n2,a2,R0,NV,IV,zV,L4,WV,d3,V4,p3,_8,R8,F8,N8=l(()=>{"use strict";T2();n2={width:84,height:80},a2=8,R0=4,NV=150,IV=1.45,zV=4,L4=.8,WV=[1.2,1.1,1,.95,.9,.85,L4],d3=H=>H.reduce((C,V)=>C+V,0),V4=(H,C)=>Math.ceil(H/Math.max(1,C)),p3=(H,C)=>Math.max(NV,Math.max(Math.min(2,H),V4(H,C))*n2.width+2*R0),_8=H=>Math.floor((H.width-2*R0)/n2.width+.01),R8=({depth:H})=>i2+H*n2.height,F8=H=>d3(H.map(C=>R8(C)+a2))-a2});function XV(H,C,V){let L=e=>e!==H&&e!==C&&O0(e,[H,C])<J2;return S1(H,C)+r4.blocked*V.filter(L).length+(H.x===C.x?r4.vertical:H.x>C.x?r4.leftwards:0)}function YV(){let H=1;return C=>C[(H=H*48271%2147483647)%C.length]}function I8(H,C){let V=new t4(C);for(let{nodes:L,places:e}of H)e.forEach((r,t)=>V.put(L[t],r));for(let{nodes:L,places:e}of H)V.improve(L,e);return V.seats}var QV,qV,r4,KV,jV,t4,z8=l(()=>{"use strict";k2();d1();T2();QV=250,qV=12e3,r4={blocked:140,vertical:70,leftwards:8},KV=60,jV=90;t4=class{constructor(C){this.seats=new Map;this.occupants=new Map;this.costs=new Map;let V=C.flatMap(L=>[L.from,L.to].map(e=>[e,L]));this.linksOf=o1(V,([L])=>L)}put(C,V){C&&this.seats.set(C,V),this.occupants.set(V,C)}improve(C,V){let[L,e]=[C.filter(i=>this.linksOf.has(i)),YV()],r=V.length>KV?0:L.length*Math.min(QV,qV/this.linksOf.size);for(let i=0;i<r;i++){let[o,a]=[e(L),e(V)],n=o&&this.seats.get(o);if(!n||!a)return;let p=this.occupants.get(a),d=()=>this.cost(o,V)+this.cost(p,V),v=d()+jV*Math.max(0,1-1.3*i/r);this.swap(n,a),d()>=v&&this.swap(n,a)}let t=V.filter(i=>!L.some(o=>this.seats.get(o)===i)),M=C.filter(i=>!this.linksOf.has(i));t.forEach((i,o)=>this.put(M[o],i))}swap(C,V){let[L,e]=[this.occupants.get(C),this.occupants.get(V)];this.put(L,V),this.put(e,C)}cost(C,V){let L=0;for(let[,e]of(C&&this.linksOf.get(C))??[]){let[r,t]=[this.seats.get(e.from),this.seats.get(e.to)];if(!r||!t)continue;let M=this.costs.get(r)??new Map,i=M.get(t)??XV(r,t,V);this.costs.set(r,M.set(t,i)),L+=i}return L}}});function G8(H,C){let V=new Set(H),[L,e]=[o1(C,([t])=>t),o1(C,([,t])=>t)],r=t=>V.delete(t)?[...(e.get(t)??[]).flatMap(([M])=>r(M)),t,...(L.get(t)??[]).flatMap(([,M])=>r(M))]:[];return H.flatMap(r)}function LL(H,C,V,L,e){let r=({nodes:n})=>n.filter(p=>V.nodes.has(p)).length,M=y0(H,new Set([...C.nodes,...V.nodes]),e).sort((n,p)=>Math.sign(r(p))-Math.sign(r(n))),i=new Map(M.map(n=>[n.key,n])),o=V.links.map(({from:n,to:p})=>[$5(n),$5(p)]),a=G8([...i.keys()],o).flatMap(n=>i.get(n)??[]);return{...V,groups:a,size:D8(a.map(r),L)}}function eL(H,C,V,L,e){let r=(M,i)=>LL(H,C,u8(C,M,i),L,e);if(C.isNarrowed)return r(W8,Math.max(V,W8/4));let t=Math.max(JV,CL*L.width*L.height/(n2.width*n2.height));for(let M of HL){let i=r(t*M,V);if(i.size)return i}return r(t,V)}function U8(H,C,V,L,e){let r=eL(H,C,V.mostHabits,L,e),t=r.size??e4(L,L4),M=T=>V.openRooms.has($5(T)),i=new Set([...r.nodes,...C.nodes.filter(M)]),o=({from:T,to:j})=>(M(T)||M(j))&&i.has(j)&&(i.has(T)||!!T.moment),a=[...C.habits,...C.automations].filter(o),n=[...new Set([...r.links,...a])].slice(0,VL);for(let{from:T}of n)i.add(T);let p=T=>C.isNarrowed||T.area&&T.type==="entity"&&!T.minor,d=o1(i,$5),v=n.map(({from:T,to:j})=>[T,j]),c=r.groups.map(T=>({group:T,nodes:G8((d.get(T.key)??[]).sort(D5),v),spare:T.nodes.filter(j=>!i.has(j)&&p(j)).sort(D5)})),Z=$8(c,t),h=I8(Z.rooms,n),E=Z.rooms.map(({box:T,group:{key:j,name:j1,area:o5,nodes:n7}})=>({...T,key:j,name:j1,area:o5,more:n7.filter(A7=>!h.has(A7)).length,isOpen:V.openRooms.has(j)})),I=new Set(C.nodes),a1=[...h].map(([T,j])=>({...j,key:T.key,node:T,radius:T0(T),label:w0(T),faint:!I.has(T)&&!T.moment})),J={x:0,y:0,width:t.width,height:Z.height},n1={...J,height:Math.min(Z.height,t.height)},$=b8(n,a1,E);return{rooms:E,dots:a1,lines:$,crossed:c8(a1,$),bounds:J,start:n1}}var JV,CL,HL,W8,VL,Q8=l(()=>{"use strict";N8();j7();d1();b0();J7();T2();z8();JV=14,CL=.5,HL=[1,.85,.7,.55],W8=200,VL=200});var F0,q8=l(()=>{"use strict";o3();C4();Q8();d1();F0=class{constructor(C,V,L){this.current=C;this.filter=V;this.mostHabits=L;this.openRooms=new Set}get graph(){return this.current}set graph(C){this.current=C,this.cachedMatches=this.cachedShot=this.tappedRoom=void 0}get matches(){return this.cachedMatches??=o8(this.graph,this.filter)}get selected(){return this.graph.find(this.selectedKey)}get middle(){let C=this.graph.find(this.focus?.key);return C&&!w1(C)?C:void 0}shot(C){return this.cachedShot??=this.middle?this.focusShot(this.middle,C):this.homeShot(C)}change(C){this.filter={...this.filter,...C},C.hiddenOrigins||(this.openRooms=new Set,this.goHome()),this.graph=this.current}select(C,V){let L=this.graph.find(C);if(this.selectedKey=L?.key,L&&!w1(L))this.centre({key:L.key,page:0});else if(L&&!V(L)){let e=this.middle===L.from?L.from:L.to;this.centre({key:e.key,page:0,first:L.key})}}goHome(){this.selectedKey=void 0,this.centre(void 0)}back(){this.middle&&this.selected&&this.selected!==this.middle?this.selectedKey=this.middle.key:this.goHome()}tap(C){let V=L=>this.select(L,()=>!0);!C||"room"in C&&this.selected?this.back():"line"in C?V(C.line.link.key):"dot"in C?C.dot.node?V(C.dot.key):this.focus&&this.centre({...this.focus,page:this.focus.page+1}):C.room.more||C.room.isOpen?this.toggle(C.room.key):C.room.area&&V(C.room.key)}toggle(C){this.openRooms=new Set(this.openRooms),this.openRooms.delete(C)||this.openRooms.add(C),this.tappedRoom=C,this.cachedShot=void 0}centre(C){JSON.stringify(C)!==JSON.stringify(this.focus)&&(this.cachedShot=this.tappedRoom=void 0),this.focus=C}homeShot(C){let{graph:V,matches:L,mostHabits:e,openRooms:r}=this;return{subject:JSON.stringify({...this.filter,hiddenOrigins:void 0}),isHome:!0,room:this.tappedRoom,layOut:t=>U8(V,L,{mostHabits:e,openRooms:r},t,C)}}focusShot(C,V){let{page:L=0,first:e}=this.focus??{},r=B0(C).filter(t=>t.key===e||!this.filter.hiddenOrigins.includes(t.origin)).sort((t,M)=>+(M.key===e)-+(t.key===e));return{subject:C.key,isHome:!1,layOut:t=>P8(C,r,L,t,V)}}}});var m3,A2,K8=l(()=>{"use strict";W();B();Q();U();e1();u1();b0();f0();_0();m3=25,A2=class extends k{constructor(){super(...arguments);this.asked={};this.listed=new Set}hassMatters(V){return super.hassMatters(V)||[...this.listed].some(L=>V.states[L]!==this.hass.states[L])}render(){let V=o2(this.language),{nodes:L,habits:e,isNarrowed:r}=this.found,t=o=>X2(o.key,j2(o.origin),o.habit?.name??"",`${V(o.origin)} · ${this.formats.percent(o.confidence)}`,o===this.selected),M=o=>{this.listed.add(o.id);let a=o.type==="entity"?this.hass.states[o.id]:void 0;return X2(o.key,F5(this.hass,o),o.name,a&&this.hass.formatEntityState(a),o===this.selected)},i=L.length<=(r?4*m3:m3);return this.listed.clear(),[e.length?this.section("habits",V("all_pattern"),e,t,!0):m,y0(this.graph,L,V).map(o=>this.section(o.key,o.name,o.nodes,M,i))]}section(V,L,e,r,t){let M=this.asked[V]??(t?m3:0),i=a=>()=>this.asked={...this.asked,[V]:a},o=o2(this.language)("more",{count:e.length-M});return A`<section>
      <h3>
        <button type="button" class="item" aria-expanded=${M>0} @click=${i(M?0:m3)}>
          <span class="grow">${L}</span>
          <span class="small secondary">${e.length}</span>
          ${y(M?b3:n5)}
        </button>
      </h3>
      <ul>
        ${e.slice(0,M).map(r)}
      </ul>
      ${M&&M<e.length?R(o,i(M+4*m3)):m}
    </section>`}};A2.styles=[z,S0,g`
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
    `],x([b({attribute:!1})],A2.prototype,"graph",2),x([b({attribute:!1})],A2.prototype,"found",2),x([b({attribute:!1})],A2.prototype,"selected",2),x([O()],A2.prototype,"asked",2),A2=x([F("home-copilot-graph-list")],A2)});function s3(H){var C=H+="",V=C.indexOf(":");return V>=0&&(C=H.slice(0,V))!=="xmlns"&&(H=H.slice(V+1)),j8.hasOwnProperty(C)?{space:j8[C],local:H}:H}function rL(H){return function(){var C=this.ownerDocument,V=this.namespaceURI;return V===M4&&C.documentElement.namespaceURI===M4?C.createElement(H):C.createElementNS(V,H)}}function tL(H){return function(){return this.ownerDocument.createElementNS(H.space,H.local)}}function X8(H){var C=s3(H);return(C.local?tL:rL)(C)}function ML(){}function D0(H){return H==null?ML:function(){return this.querySelector(H)}}function iL(H){typeof H!="function"&&(H=D0(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=new Array(t),i,o,a=0;a<t;++a)(i=r[a])&&(o=H.call(i,i.__data__,a,r))&&("__data__"in i&&(o.__data__=i.__data__),M[a]=o);return new f1(L,this._parents)}function oL(H){return H==null?[]:Array.isArray(H)?H:Array.from(H)}function aL(){return[]}function o4(H){return H==null?aL:function(){return this.querySelectorAll(H)}}function nL(H){return function(){return oL(H.apply(this,arguments))}}function AL(H){typeof H=="function"?H=nL(H):H=o4(H);for(var C=this._groups,V=C.length,L=[],e=[],r=0;r<V;++r)for(var t=C[r],M=t.length,i,o=0;o<M;++o)(i=t[o])&&(L.push(H.call(i,i.__data__,o,t)),e.push(i));return new f1(L,e)}function a4(H){return function(){return this.matches(H)}}function Y8(H){return function(C){return C.matches(H)}}function pL(H){return function(){return dL.call(this.children,H)}}function mL(){return this.firstElementChild}function sL(H){return this.select(H==null?mL:pL(typeof H=="function"?H:Y8(H)))}function vL(){return Array.from(this.children)}function xL(H){return function(){return lL.call(this.children,H)}}function uL(H){return this.selectAll(H==null?vL:xL(typeof H=="function"?H:Y8(H)))}function cL(H){typeof H!="function"&&(H=a4(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=[],i,o=0;o<t;++o)(i=r[o])&&H.call(i,i.__data__,o,r)&&M.push(i);return new f1(L,this._parents)}function J8(H){return new Array(H.length)}function ZL(){return new f1(this._enter||this._groups.map(J8),this._parents)}function E0(H,C){this.ownerDocument=H.ownerDocument,this.namespaceURI=H.namespaceURI,this._next=null,this._parent=H,this.__data__=C}function hL(H){return function(){return H}}function SL(H,C,V,L,e,r){for(var t=0,M,i=C.length,o=r.length;t<o;++t)(M=C[t])?(M.__data__=r[t],L[t]=M):V[t]=new E0(H,r[t]);for(;t<i;++t)(M=C[t])&&(e[t]=M)}function fL(H,C,V,L,e,r,t){var M,i,o=new Map,a=C.length,n=r.length,p=new Array(a),d;for(M=0;M<a;++M)(i=C[M])&&(p[M]=d=t.call(i,i.__data__,M,C)+"",o.has(d)?e[M]=i:o.set(d,i));for(M=0;M<n;++M)d=t.call(H,r[M],M,r)+"",(i=o.get(d))?(L[M]=i,i.__data__=r[M],o.delete(d)):V[M]=new E0(H,r[M]);for(M=0;M<a;++M)(i=C[M])&&o.get(p[M])===i&&(e[M]=i)}function gL(H){return H.__data__}function OL(H,C){if(!arguments.length)return Array.from(this,gL);var V=C?fL:SL,L=this._parents,e=this._groups;typeof H!="function"&&(H=hL(H));for(var r=e.length,t=new Array(r),M=new Array(r),i=new Array(r),o=0;o<r;++o){var a=L[o],n=e[o],p=n.length,d=yL(H.call(a,a&&a.__data__,o,L)),v=d.length,c=M[o]=new Array(v),Z=t[o]=new Array(v),h=i[o]=new Array(p);V(a,n,c,Z,h,d,C);for(var E=0,I=0,a1,J;E<v;++E)if(a1=c[E]){for(E>=I&&(I=E+1);!(J=Z[I])&&++I<v;);a1._next=J||null}}return t=new f1(t,L),t._enter=M,t._exit=i,t}function yL(H){return typeof H=="object"&&"length"in H?H:Array.from(H)}function wL(){return new f1(this._exit||this._groups.map(J8),this._parents)}function bL(H,C,V){var L=this.enter(),e=this,r=this.exit();return typeof H=="function"?(L=H(L),L&&(L=L.selection())):L=L.append(H+""),C!=null&&(e=C(e),e&&(e=e.selection())),V==null?r.remove():V(r),L&&e?L.merge(e).order():e}function kL(H){for(var C=H.selection?H.selection():H,V=this._groups,L=C._groups,e=V.length,r=L.length,t=Math.min(e,r),M=new Array(e),i=0;i<t;++i)for(var o=V[i],a=L[i],n=o.length,p=M[i]=new Array(n),d,v=0;v<n;++v)(d=o[v]||a[v])&&(p[v]=d);for(;i<e;++i)M[i]=V[i];return new f1(M,this._parents)}function TL(){for(var H=this._groups,C=-1,V=H.length;++C<V;)for(var L=H[C],e=L.length-1,r=L[e],t;--e>=0;)(t=L[e])&&(r&&t.compareDocumentPosition(r)^4&&r.parentNode.insertBefore(t,r),r=t);return this}function PL(H){H||(H=BL);function C(n,p){return n&&p?H(n.__data__,p.__data__):!n-!p}for(var V=this._groups,L=V.length,e=new Array(L),r=0;r<L;++r){for(var t=V[r],M=t.length,i=e[r]=new Array(M),o,a=0;a<M;++a)(o=t[a])&&(i[a]=o);i.sort(C)}return new f1(e,this._parents).order()}function BL(H,C){return H<C?-1:H>C?1:H>=C?0:NaN}function _L(){var H=arguments[0];return arguments[0]=this,H.apply(null,arguments),this}function RL(){return Array.from(this)}function FL(){for(var H=this._groups,C=0,V=H.length;C<V;++C)for(var L=H[C],e=0,r=L.length;e<r;++e){var t=L[e];if(t)return t}return null}function EL(){let H=0;for(let C of this)++H;return H}function DL(){return!this.node()}function $L(H){for(var C=this._groups,V=0,L=C.length;V<L;++V)for(var e=C[V],r=0,t=e.length,M;r<t;++r)(M=e[r])&&H.call(M,M.__data__,r,e);return this}function NL(H){return function(){this.removeAttribute(H)}}function IL(H){return function(){this.removeAttributeNS(H.space,H.local)}}function zL(H,C){return function(){this.setAttribute(H,C)}}function WL(H,C){return function(){this.setAttributeNS(H.space,H.local,C)}}function GL(H,C){return function(){var V=C.apply(this,arguments);V==null?this.removeAttribute(H):this.setAttribute(H,V)}}function UL(H,C){return function(){var V=C.apply(this,arguments);V==null?this.removeAttributeNS(H.space,H.local):this.setAttributeNS(H.space,H.local,V)}}function QL(H,C){var V=s3(H);if(arguments.length<2){var L=this.node();return V.local?L.getAttributeNS(V.space,V.local):L.getAttribute(V)}return this.each((C==null?V.local?IL:NL:typeof C=="function"?V.local?UL:GL:V.local?WL:zL)(V,C))}function CC(H){return H.ownerDocument&&H.ownerDocument.defaultView||H.document&&H||H.defaultView}function qL(H){return function(){this.style.removeProperty(H)}}function KL(H,C,V){return function(){this.style.setProperty(H,C,V)}}function jL(H,C,V){return function(){var L=C.apply(this,arguments);L==null?this.style.removeProperty(H):this.style.setProperty(H,L,V)}}function XL(H,C,V){return arguments.length>1?this.each((C==null?qL:typeof C=="function"?jL:KL)(H,C,V??"")):C5(this.node(),H)}function C5(H,C){return H.style.getPropertyValue(C)||CC(H).getComputedStyle(H,null).getPropertyValue(C)}function YL(H){return function(){delete this[H]}}function JL(H,C){return function(){this[H]=C}}function Ce(H,C){return function(){var V=C.apply(this,arguments);V==null?delete this[H]:this[H]=V}}function He(H,C){return arguments.length>1?this.each((C==null?YL:typeof C=="function"?Ce:JL)(H,C)):this.node()[H]}function HC(H){return H.trim().split(/^|\s+/)}function n4(H){return H.classList||new VC(H)}function VC(H){this._node=H,this._names=HC(H.getAttribute("class")||"")}function LC(H,C){for(var V=n4(H),L=-1,e=C.length;++L<e;)V.add(C[L])}function eC(H,C){for(var V=n4(H),L=-1,e=C.length;++L<e;)V.remove(C[L])}function Ve(H){return function(){LC(this,H)}}function Le(H){return function(){eC(this,H)}}function ee(H,C){return function(){(C.apply(this,arguments)?LC:eC)(this,H)}}function re(H,C){var V=HC(H+"");if(arguments.length<2){for(var L=n4(this.node()),e=-1,r=V.length;++e<r;)if(!L.contains(V[e]))return!1;return!0}return this.each((typeof C=="function"?ee:C?Ve:Le)(V,C))}function te(){this.textContent=""}function Me(H){return function(){this.textContent=H}}function ie(H){return function(){var C=H.apply(this,arguments);this.textContent=C??""}}function oe(H){return arguments.length?this.each(H==null?te:(typeof H=="function"?ie:Me)(H)):this.node().textContent}function ae(){this.innerHTML=""}function ne(H){return function(){this.innerHTML=H}}function Ae(H){return function(){var C=H.apply(this,arguments);this.innerHTML=C??""}}function de(H){return arguments.length?this.each(H==null?ae:(typeof H=="function"?Ae:ne)(H)):this.node().innerHTML}function pe(){this.nextSibling&&this.parentNode.appendChild(this)}function me(){return this.each(pe)}function se(){this.previousSibling&&this.parentNode.insertBefore(this,this.parentNode.firstChild)}function le(){return this.each(se)}function ve(H){var C=typeof H=="function"?H:X8(H);return this.select(function(){return this.appendChild(C.apply(this,arguments))})}function xe(){return null}function ue(H,C){var V=typeof H=="function"?H:X8(H),L=C==null?xe:typeof C=="function"?C:D0(C);return this.select(function(){return this.insertBefore(V.apply(this,arguments),L.apply(this,arguments)||null)})}function ce(){var H=this.parentNode;H&&H.removeChild(this)}function Ze(){return this.each(ce)}function he(){var H=this.cloneNode(!1),C=this.parentNode;return C?C.insertBefore(H,this.nextSibling):H}function Se(){var H=this.cloneNode(!0),C=this.parentNode;return C?C.insertBefore(H,this.nextSibling):H}function fe(H){return this.select(H?Se:he)}function ge(H){return arguments.length?this.property("__data__",H):this.node().__data__}function Oe(H){return function(C){H.call(this,C,this.__data__)}}function ye(H){return H.trim().split(/^|\s+/).map(function(C){var V="",L=C.indexOf(".");return L>=0&&(V=C.slice(L+1),C=C.slice(0,L)),{type:C,name:V}})}function we(H){return function(){var C=this.__on;if(C){for(var V=0,L=-1,e=C.length,r;V<e;++V)r=C[V],(!H.type||r.type===H.type)&&r.name===H.name?this.removeEventListener(r.type,r.listener,r.options):C[++L]=r;++L?C.length=L:delete this.__on}}}function be(H,C,V){return function(){var L=this.__on,e,r=Oe(C);if(L){for(var t=0,M=L.length;t<M;++t)if((e=L[t]).type===H.type&&e.name===H.name){this.removeEventListener(e.type,e.listener,e.options),this.addEventListener(e.type,e.listener=r,e.options=V),e.value=C;return}}this.addEventListener(H.type,r,V),e={type:H.type,name:H.name,value:C,listener:r,options:V},L?L.push(e):this.__on=[e]}}function ke(H,C,V){var L=ye(H+""),e,r=L.length,t;if(arguments.length<2){var M=this.node().__on;if(M){for(var i=0,o=M.length,a;i<o;++i)for(e=0,a=M[i];e<r;++e)if((t=L[e]).type===a.type&&t.name===a.name)return a.value}return}for(M=C?be:we,e=0;e<r;++e)this.each(M(L[e],C,V));return this}function rC(H,C,V){var L=CC(H),e=L.CustomEvent;typeof e=="function"?e=new e(C,V):(e=L.document.createEvent("Event"),V?(e.initEvent(C,V.bubbles,V.cancelable),e.detail=V.detail):e.initEvent(C,!1,!1)),H.dispatchEvent(e)}function Te(H,C){return function(){return rC(this,H,C)}}function Pe(H,C){return function(){return rC(this,H,C.apply(this,arguments))}}function Be(H,C){return this.each((typeof C=="function"?Pe:Te)(H,C))}function*_e(){for(var H=this._groups,C=0,V=H.length;C<V;++C)for(var L=H[C],e=0,r=L.length,t;e<r;++e)(t=L[e])&&(yield t)}function f1(H,C){this._groups=H,this._parents=C}function H5(){return new f1([[document.documentElement]],tC)}function Re(){return this}function F1(H){return typeof H=="string"?new f1([[document.querySelector(H)]],[document.documentElement]):new f1([[H]],tC)}function Ee(){return new i4}function i4(){this._="@"+(++Fe).toString(36)}function De(H){let C;for(;C=H.sourceEvent;)H=C;return H}function d2(H,C){if(H=De(H),C===void 0&&(C=H.currentTarget),C){var V=C.ownerSVGElement||C;if(V.createSVGPoint){var L=V.createSVGPoint();return L.x=H.clientX,L.y=H.clientY,L=L.matrixTransform(C.getScreenCTM().inverse()),[L.x,L.y]}if(C.getBoundingClientRect){var e=C.getBoundingClientRect();return[H.clientX-e.left-C.clientLeft,H.clientY-e.top-C.clientTop]}}return[H.pageX,H.pageY]}var M4,j8,dL,lL,tC,Fe,l3=l(()=>{M4="http://www.w3.org/1999/xhtml",j8={svg:"http://www.w3.org/2000/svg",xhtml:M4,xlink:"http://www.w3.org/1999/xlink",xml:"http://www.w3.org/XML/1998/namespace",xmlns:"http://www.w3.org/2000/xmlns/"};dL=Array.prototype.find;lL=Array.prototype.filter;E0.prototype={constructor:E0,appendChild:function(H){return this._parent.insertBefore(H,this._next)},insertBefore:function(H,C){return this._parent.insertBefore(H,C)},querySelector:function(H){return this._parent.querySelector(H)},querySelectorAll:function(H){return this._parent.querySelectorAll(H)}};VC.prototype={add:function(H){var C=this._names.indexOf(H);C<0&&(this._names.push(H),this._node.setAttribute("class",this._names.join(" ")))},remove:function(H){var C=this._names.indexOf(H);C>=0&&(this._names.splice(C,1),this._node.setAttribute("class",this._names.join(" ")))},contains:function(H){return this._names.indexOf(H)>=0}};tC=[null];f1.prototype=H5.prototype={constructor:f1,select:iL,selectAll:AL,selectChild:sL,selectChildren:uL,filter:cL,data:OL,enter:ZL,exit:wL,join:bL,merge:kL,selection:Re,order:TL,sort:PL,call:_L,nodes:RL,node:FL,size:EL,empty:DL,each:$L,attr:QL,style:XL,property:He,classed:re,text:oe,html:de,raise:me,lower:le,append:ve,insert:ue,remove:Ze,clone:fe,datum:ge,on:ke,dispatch:Be,[Symbol.iterator]:_e};Fe=0;i4.prototype=Ee.prototype={constructor:i4,get:function(H){for(var C=this._;!(C in H);)if(!(H=H.parentNode))return;return H[C]},set:function(H,C){return H[this._]=C},remove:function(H){return this._ in H&&delete H[this._]},toString:function(){return this._}}});function v3(){for(var H=0,C=arguments.length,V={},L;H<C;++H){if(!(L=arguments[H]+"")||L in V||/[\s.]/.test(L))throw new Error("illegal type: "+L);V[L]=[]}return new $0(V)}function $0(H){this._=H}function Ne(H,C){return H.trim().split(/^|\s+/).map(function(V){var L="",e=V.indexOf(".");if(e>=0&&(L=V.slice(e+1),V=V.slice(0,e)),V&&!C.hasOwnProperty(V))throw new Error("unknown type: "+V);return{type:V,name:L}})}function Ie(H,C){for(var V=0,L=H.length,e;V<L;++V)if((e=H[V]).name===C)return e.value}function MC(H,C,V){for(var L=0,e=H.length;L<e;++L)if(H[L].name===C){H[L]=$e,H=H.slice(0,L).concat(H.slice(L+1));break}return V!=null&&H.push({name:C,value:V}),H}var $e,A4=l(()=>{$e={value:()=>{}};$0.prototype=v3.prototype={constructor:$0,on:function(H,C){var V=this._,L=Ne(H+"",V),e,r=-1,t=L.length;if(arguments.length<2){for(;++r<t;)if((e=(H=L[r]).type)&&(e=Ie(V[e],H.name)))return e;return}if(C!=null&&typeof C!="function")throw new Error("invalid callback: "+C);for(;++r<t;)if(e=(H=L[r]).type)V[e]=MC(V[e],H.name,C);else if(C==null)for(e in V)V[e]=MC(V[e],H.name,null);return this},copy:function(){var H={},C=this._;for(var V in C)H[V]=C[V].slice();return new $0(H)},call:function(H,C){if((e=arguments.length-2)>0)for(var V=new Array(e),L=0,e,r;L<e;++L)V[L]=arguments[L+2];if(!this._.hasOwnProperty(H))throw new Error("unknown type: "+H);for(r=this._[H],L=0,e=r.length;L<e;++L)r[L].value.apply(C,V)},apply:function(H,C,V){if(!this._.hasOwnProperty(H))throw new Error("unknown type: "+H);for(var L=this._[H],e=0,r=L.length;e<r;++e)L[e].value.apply(C,V)}}});function G0(){return V5||(aC(ze),V5=Z3.now()+W0)}function ze(){V5=0}function z0(){this._call=this._time=this._next=null}function p4(H,C,V){var L=new z0;return L.restart(H,C,V),L}function We(){G0(),++z5;for(var H=N0,C;H;)(C=V5-H._time)>=0&&H._call.call(void 0,C),H=H._next;--z5}function iC(){V5=(I0=Z3.now())+W0,z5=u3=0;try{We()}finally{z5=0,Ue(),V5=0}}function Ge(){var H=Z3.now(),C=H-I0;C>oC&&(W0-=C,I0=H)}function Ue(){for(var H,C=N0,V,L=1/0;C;)C._call?(L>C._time&&(L=C._time),H=C,C=C._next):(V=C._next,C._next=null,C=H?H._next=V:N0=V);c3=H,d4(L)}function d4(H){if(!z5){u3&&(u3=clearTimeout(u3));var C=H-V5;C>24?(H<1/0&&(u3=setTimeout(iC,Math.ceil(H-Z3.now()-W0)+1)),x3&&(x3=clearInterval(x3))):(x3||(I0=Z3.now(),x3=setInterval(Ge,oC)),z5=1,aC(iC))}}function m4(H,C,V){var L=new z0;return C=C==null?0:+C,L.restart(e=>{L.stop(),H(e+C)},C,V),L}var z5,u3,x3,oC,N0,c3,I0,V5,W0,Z3,aC,nC=l(()=>{z5=0,u3=0,x3=0,oC=1e3,I0=0,V5=0,W0=0,Z3=typeof performance=="object"&&performance.now?performance:Date,aC=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(H){setTimeout(H,17)};z0.prototype=p4.prototype={constructor:z0,restart:function(H,C,V){if(typeof H!="function")throw new TypeError("callback is not a function");V=(V==null?G0():+V)+(C==null?0:+C),!this._next&&c3!==this&&(c3?c3._next=this:N0=this,c3=this),this._call=H,this._time=V,d4()},stop:function(){this._call&&(this._call=null,this._time=1/0,d4())}}});function Q5(H,C,V){H.prototype=C.prototype=V,V.constructor=H}function f3(H,C){var V=Object.create(H.prototype);for(var L in C)V[L]=C[L];return V}function _2(){}function dC(){return this.rgb().formatHex()}function Cr(){return this.rgb().formatHex8()}function Hr(){return hC(this).formatHsl()}function pC(){return this.rgb().formatRgb()}function M5(H){var C,V;return H=(H+"").trim().toLowerCase(),(C=Qe.exec(H))?(V=C[1].length,C=parseInt(C[1],16),V===6?mC(C):V===3?new t1(C>>8&15|C>>4&240,C>>4&15|C&240,(C&15)<<4|C&15,1):V===8?U0(C>>24&255,C>>16&255,C>>8&255,(C&255)/255):V===4?U0(C>>12&15|C>>8&240,C>>8&15|C>>4&240,C>>4&15|C&240,((C&15)<<4|C&15)/255):null):(C=qe.exec(H))?new t1(C[1],C[2],C[3],1):(C=Ke.exec(H))?new t1(C[1]*255/100,C[2]*255/100,C[3]*255/100,1):(C=je.exec(H))?U0(C[1],C[2],C[3],C[4]):(C=Xe.exec(H))?U0(C[1]*255/100,C[2]*255/100,C[3]*255/100,C[4]):(C=Ye.exec(H))?vC(C[1],C[2]/100,C[3]/100,1):(C=Je.exec(H))?vC(C[1],C[2]/100,C[3]/100,C[4]):AC.hasOwnProperty(H)?mC(AC[H]):H==="transparent"?new t1(NaN,NaN,NaN,0):null}function mC(H){return new t1(H>>16&255,H>>8&255,H&255,1)}function U0(H,C,V,L){return L<=0&&(H=C=V=NaN),new t1(H,C,V,L)}function c4(H){return H instanceof _2||(H=M5(H)),H?(H=H.rgb(),new t1(H.r,H.g,H.b,H.opacity)):new t1}function g3(H,C,V,L){return arguments.length===1?c4(H):new t1(H,C,V,L??1)}function t1(H,C,V,L){this.r=+H,this.g=+C,this.b=+V,this.opacity=+L}function sC(){return`#${L5(this.r)}${L5(this.g)}${L5(this.b)}`}function Vr(){return`#${L5(this.r)}${L5(this.g)}${L5(this.b)}${L5((isNaN(this.opacity)?1:this.opacity)*255)}`}function lC(){let H=q0(this.opacity);return`${H===1?"rgb(":"rgba("}${e5(this.r)}, ${e5(this.g)}, ${e5(this.b)}${H===1?")":`, ${H})`}`}function q0(H){return isNaN(H)?1:Math.max(0,Math.min(1,H))}function e5(H){return Math.max(0,Math.min(255,Math.round(H)||0))}function L5(H){return H=e5(H),(H<16?"0":"")+H.toString(16)}function vC(H,C,V,L){return L<=0?H=C=V=NaN:V<=0||V>=1?H=C=NaN:C<=0&&(H=NaN),new E1(H,C,V,L)}function hC(H){if(H instanceof E1)return new E1(H.h,H.s,H.l,H.opacity);if(H instanceof _2||(H=M5(H)),!H)return new E1;if(H instanceof E1)return H;H=H.rgb();var C=H.r/255,V=H.g/255,L=H.b/255,e=Math.min(C,V,L),r=Math.max(C,V,L),t=NaN,M=r-e,i=(r+e)/2;return M?(C===r?t=(V-L)/M+(V<L)*6:V===r?t=(L-C)/M+2:t=(C-V)/M+4,M/=i<.5?r+e:2-r-e,t*=60):M=i>0&&i<1?0:t,new E1(t,M,i,H.opacity)}function j0(H,C,V,L){return arguments.length===1?hC(H):new E1(H,C,V,L??1)}function E1(H,C,V,L){this.h=+H,this.s=+C,this.l=+V,this.opacity=+L}function xC(H){return H=(H||0)%360,H<0?H+360:H}function Q0(H){return Math.max(0,Math.min(1,H||0))}function s4(H,C,V){return(H<60?C+(V-C)*H/60:H<180?V:H<240?C+(V-C)*(240-H)/60:C)*255}function kC(H){if(H instanceof Q1)return new Q1(H.l,H.a,H.b,H.opacity);if(H instanceof p2)return PC(H);H instanceof t1||(H=c4(H));var C=u4(H.r),V=u4(H.g),L=u4(H.b),e=l4((.2225045*C+.7168786*V+.0606169*L)/OC),r,t;return C===V&&V===L?r=t=e:(r=l4((.4360747*C+.3850649*V+.1430804*L)/gC),t=l4((.0139322*C+.0971045*V+.7141733*L)/yC)),new Q1(116*e-16,500*(r-e),200*(e-t),H.opacity)}function TC(H,C,V,L){return arguments.length===1?kC(H):new Q1(H,C,V,L??1)}function Q1(H,C,V,L){this.l=+H,this.a=+C,this.b=+V,this.opacity=+L}function l4(H){return H>Lr?Math.pow(H,1/3):H/bC+wC}function v4(H){return H>G5?H*H*H:bC*(H-wC)}function x4(H){return 255*(H<=.0031308?12.92*H:1.055*Math.pow(H,1/2.4)-.055)}function u4(H){return(H/=255)<=.04045?H/12.92:Math.pow((H+.055)/1.055,2.4)}function er(H){if(H instanceof p2)return new p2(H.h,H.c,H.l,H.opacity);if(H instanceof Q1||(H=kC(H)),H.a===0&&H.b===0)return new p2(NaN,0<H.l&&H.l<100?0:NaN,H.l,H.opacity);var C=Math.atan2(H.b,H.a)*fC;return new p2(C<0?C+360:C,Math.sqrt(H.a*H.a+H.b*H.b),H.l,H.opacity)}function X0(H,C,V,L){return arguments.length===1?er(H):new p2(H,C,V,L??1)}function p2(H,C,V,L){this.h=+H,this.c=+C,this.l=+V,this.opacity=+L}function PC(H){if(isNaN(H.h))return new Q1(H.l,0,0,H.opacity);var C=H.h*SC;return new Q1(H.l,Math.cos(C)*H.c,Math.sin(C)*H.c,H.opacity)}function rr(H){if(H instanceof r5)return new r5(H.h,H.s,H.l,H.opacity);H instanceof t1||(H=c4(H));var C=H.r/255,V=H.g/255,L=H.b/255,e=(ZC*L+uC*C-cC*V)/(ZC+uC-cC),r=L-e,t=(S3*(V-e)-h4*r)/Y0,M=Math.sqrt(t*t+r*r)/(S3*e*(1-e)),i=M?Math.atan2(t,r)*fC-120:NaN;return new r5(i<0?i+360:i,M,e,H.opacity)}function J0(H,C,V,L){return arguments.length===1?rr(H):new r5(H,C,V,L??1)}function r5(H,C,V,L){this.h=+H,this.s=+C,this.l=+V,this.opacity=+L}var t5,U5,W5,h3,U1,Qe,qe,Ke,je,Xe,Ye,Je,AC,SC,fC,K0,gC,OC,yC,wC,G5,bC,Lr,BC,Z4,h4,Y0,S3,uC,cC,ZC,S4=l(()=>{t5=.7,U5=1/t5,W5="\\s*([+-]?\\d+)\\s*",h3="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",U1="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",Qe=/^#([0-9a-f]{3,8})$/,qe=new RegExp(`^rgb\\(${W5},${W5},${W5}\\)$`),Ke=new RegExp(`^rgb\\(${U1},${U1},${U1}\\)$`),je=new RegExp(`^rgba\\(${W5},${W5},${W5},${h3}\\)$`),Xe=new RegExp(`^rgba\\(${U1},${U1},${U1},${h3}\\)$`),Ye=new RegExp(`^hsl\\(${h3},${U1},${U1}\\)$`),Je=new RegExp(`^hsla\\(${h3},${U1},${U1},${h3}\\)$`),AC={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};Q5(_2,M5,{copy(H){return Object.assign(new this.constructor,this,H)},displayable(){return this.rgb().displayable()},hex:dC,formatHex:dC,formatHex8:Cr,formatHsl:Hr,formatRgb:pC,toString:pC});Q5(t1,g3,f3(_2,{brighter(H){return H=H==null?U5:Math.pow(U5,H),new t1(this.r*H,this.g*H,this.b*H,this.opacity)},darker(H){return H=H==null?t5:Math.pow(t5,H),new t1(this.r*H,this.g*H,this.b*H,this.opacity)},rgb(){return this},clamp(){return new t1(e5(this.r),e5(this.g),e5(this.b),q0(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:sC,formatHex:sC,formatHex8:Vr,formatRgb:lC,toString:lC}));Q5(E1,j0,f3(_2,{brighter(H){return H=H==null?U5:Math.pow(U5,H),new E1(this.h,this.s,this.l*H,this.opacity)},darker(H){return H=H==null?t5:Math.pow(t5,H),new E1(this.h,this.s,this.l*H,this.opacity)},rgb(){var H=this.h%360+(this.h<0)*360,C=isNaN(H)||isNaN(this.s)?0:this.s,V=this.l,L=V+(V<.5?V:1-V)*C,e=2*V-L;return new t1(s4(H>=240?H-240:H+120,e,L),s4(H,e,L),s4(H<120?H+240:H-120,e,L),this.opacity)},clamp(){return new E1(xC(this.h),Q0(this.s),Q0(this.l),q0(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let H=q0(this.opacity);return`${H===1?"hsl(":"hsla("}${xC(this.h)}, ${Q0(this.s)*100}%, ${Q0(this.l)*100}%${H===1?")":`, ${H})`}`}}));SC=Math.PI/180,fC=180/Math.PI,K0=18,gC=.96422,OC=1,yC=.82521,wC=4/29,G5=6/29,bC=3*G5*G5,Lr=G5*G5*G5;Q5(Q1,TC,f3(_2,{brighter(H){return new Q1(this.l+K0*(H??1),this.a,this.b,this.opacity)},darker(H){return new Q1(this.l-K0*(H??1),this.a,this.b,this.opacity)},rgb(){var H=(this.l+16)/116,C=isNaN(this.a)?H:H+this.a/500,V=isNaN(this.b)?H:H-this.b/200;return C=gC*v4(C),H=OC*v4(H),V=yC*v4(V),new t1(x4(3.1338561*C-1.6168667*H-.4906146*V),x4(-.9787684*C+1.9161415*H+.033454*V),x4(.0719453*C-.2289914*H+1.4052427*V),this.opacity)}}));Q5(p2,X0,f3(_2,{brighter(H){return new p2(this.h,this.c,this.l+K0*(H??1),this.opacity)},darker(H){return new p2(this.h,this.c,this.l-K0*(H??1),this.opacity)},rgb(){return PC(this).rgb()}}));BC=-.14861,Z4=1.78277,h4=-.29227,Y0=-.90649,S3=1.97294,uC=S3*Y0,cC=S3*Z4,ZC=Z4*h4-Y0*BC;Q5(r5,J0,f3(_2,{brighter(H){return H=H==null?U5:Math.pow(U5,H),new r5(this.h,this.s,this.l*H,this.opacity)},darker(H){return H=H==null?t5:Math.pow(t5,H),new r5(this.h,this.s,this.l*H,this.opacity)},rgb(){var H=isNaN(this.h)?0:(this.h+120)*SC,C=+this.l,V=isNaN(this.s)?0:this.s*C*(1-C),L=Math.cos(H),e=Math.sin(H);return new t1(255*(C+V*(BC*L+Z4*e)),255*(C+V*(h4*L+Y0*e)),255*(C+V*(S3*L)),this.opacity)}}))});function FC(H,C,V,L,e){var r=H*H,t=r*H;return((1-3*H+3*r-t)*C+(4-6*r+3*t)*V+(1+3*H+3*r-3*t)*L+t*e)/6}function tr(H){var C=H.length-1;return function(V){var L=V<=0?V=0:V>=1?(V=1,C-1):Math.floor(V*C),e=H[L],r=H[L+1],t=L>0?H[L-1]:2*e-r,M=L<C-1?H[L+2]:2*r-e;return FC((V-L/C)*C,t,e,r,M)}}function Mr(H){var C=H.length;return function(V){var L=Math.floor(((V%=1)<0?++V:V)*C),e=H[(L+C-1)%C],r=H[L%C],t=H[(L+1)%C],M=H[(L+2)%C];return FC((V-L/C)*C,e,r,t,M)}}function EC(H,C){return function(V){return H+V*C}}function ir(H,C,V){return H=Math.pow(H,V),C=Math.pow(C,V)-H,V=1/V,function(L){return Math.pow(H+L*C,V)}}function w4(H,C){var V=C-H;return V?EC(H,V>180||V<-180?V-360*Math.round(V/360):V):y4(isNaN(H)?C:H)}function or(H){return(H=+H)==1?v1:function(C,V){return V-C?ir(C,V,H):y4(isNaN(C)?V:C)}}function v1(H,C){var V=C-H;return V?EC(H,V):y4(isNaN(H)?C:H)}function DC(H){return function(C){var V=C.length,L=new Array(V),e=new Array(V),r=new Array(V),t,M;for(t=0;t<V;++t)M=g3(C[t]),L[t]=M.r||0,e[t]=M.g||0,r[t]=M.b||0;return L=H(L),e=H(e),r=H(r),M.opacity=1,function(i){return M.r=L(i),M.g=e(i),M.b=r(i),M+""}}}function m2(H,C){return H=+H,C=+C,function(V){return H*(1-V)+C*V}}function ar(H){return function(){return H}}function nr(H){return function(C){return H(C)+""}}function $C(H,C){var V=g4.lastIndex=f4.lastIndex=0,L,e,r,t=-1,M=[],i=[];for(H=H+"",C=C+"";(L=g4.exec(H))&&(e=f4.exec(C));)(r=e.index)>V&&(r=C.slice(V,r),M[t]?M[t]+=r:M[++t]=r),(L=L[0])===(e=e[0])?M[t]?M[t]+=e:M[++t]=e:(M[++t]=null,i.push({i:t,x:m2(L,e)})),V=f4.lastIndex;return V<C.length&&(r=C.slice(V),M[t]?M[t]+=r:M[++t]=r),M.length<2?i[0]?nr(i[0].x):ar(C):(C=i.length,function(o){for(var a=0,n;a<C;++a)M[(n=i[a]).i]=n.x(o);return M.join("")})}function NC(H,C,V,L,e,r){var t,M,i;return(t=Math.sqrt(H*H+C*C))&&(H/=t,C/=t),(i=H*V+C*L)&&(V-=H*i,L-=C*i),(M=Math.sqrt(V*V+L*L))&&(V/=M,L/=M,i/=M),H*L<C*V&&(H=-H,C=-C,i=-i,t=-t),{translateX:e,translateY:r,rotate:Math.atan2(C,H)*_C,skewX:Math.atan(i)*_C,scaleX:t,scaleY:M}}function Ar(H){let C=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(H+"");return C.isIdentity?O4:NC(C.a,C.b,C.c,C.d,C.e,C.f)}function dr(H){return H==null||(C7||(C7=document.createElementNS("http://www.w3.org/2000/svg","g")),C7.setAttribute("transform",H),!(H=C7.transform.baseVal.consolidate()))?O4:(H=H.matrix,NC(H.a,H.b,H.c,H.d,H.e,H.f))}function IC(H,C,V,L){function e(o){return o.length?o.pop()+" ":""}function r(o,a,n,p,d,v){if(o!==n||a!==p){var c=d.push("translate(",null,C,null,V);v.push({i:c-4,x:m2(o,n)},{i:c-2,x:m2(a,p)})}else(n||p)&&d.push("translate("+n+C+p+V)}function t(o,a,n,p){o!==a?(o-a>180?a+=360:a-o>180&&(o+=360),p.push({i:n.push(e(n)+"rotate(",null,L)-2,x:m2(o,a)})):a&&n.push(e(n)+"rotate("+a+L)}function M(o,a,n,p){o!==a?p.push({i:n.push(e(n)+"skewX(",null,L)-2,x:m2(o,a)}):a&&n.push(e(n)+"skewX("+a+L)}function i(o,a,n,p,d,v){if(o!==n||a!==p){var c=d.push(e(d)+"scale(",null,",",null,")");v.push({i:c-4,x:m2(o,n)},{i:c-2,x:m2(a,p)})}else(n!==1||p!==1)&&d.push(e(d)+"scale("+n+","+p+")")}return function(o,a){var n=[],p=[];return o=H(o),a=H(a),r(o.translateX,o.translateY,a.translateX,a.translateY,n,p),t(o.rotate,a.rotate,n,p),M(o.skewX,a.skewX,n,p),i(o.scaleX,o.scaleY,a.scaleX,a.scaleY,n,p),o=a=null,function(d){for(var v=-1,c=p.length,Z;++v<c;)n[(Z=p[v]).i]=Z.x(d);return n.join("")}}}function RC(H){return((H=Math.exp(H))+1/H)/2}function mr(H){return((H=Math.exp(H))-1/H)/2}function sr(H){return((H=Math.exp(2*H))-1)/(H+1)}function UC(H){return function(C,V){var L=H((C=j0(C)).h,(V=j0(V)).h),e=v1(C.s,V.s),r=v1(C.l,V.l),t=v1(C.opacity,V.opacity);return function(M){return C.h=L(M),C.s=e(M),C.l=r(M),C.opacity=t(M),C+""}}}function QC(H){return function(C,V){var L=H((C=X0(C)).h,(V=X0(V)).h),e=v1(C.c,V.c),r=v1(C.l,V.l),t=v1(C.opacity,V.opacity);return function(M){return C.h=L(M),C.c=e(M),C.l=r(M),C.opacity=t(M),C+""}}}function qC(H){return(function C(V){V=+V;function L(e,r){var t=H((e=J0(e)).h,(r=J0(r)).h),M=v1(e.s,r.s),i=v1(e.l,r.l),o=v1(e.opacity,r.opacity);return function(a){return e.h=t(a),e.s=M(a),e.l=i(Math.pow(a,V)),e.opacity=o(a),e+""}}return L.gamma=C,L})(1)}var y4,b4,Im,zm,g4,f4,_C,O4,C7,zC,WC,pr,GC,Wm,Gm,Um,Qm,qm,Km,k4=l(()=>{S4();y4=H=>()=>H;b4=(function H(C){var V=or(C);function L(e,r){var t=V((e=g3(e)).r,(r=g3(r)).r),M=V(e.g,r.g),i=V(e.b,r.b),o=v1(e.opacity,r.opacity);return function(a){return e.r=t(a),e.g=M(a),e.b=i(a),e.opacity=o(a),e+""}}return L.gamma=H,L})(1);Im=DC(tr),zm=DC(Mr);g4=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,f4=new RegExp(g4.source,"g");_C=180/Math.PI,O4={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};zC=IC(Ar,"px, ","px)","deg)"),WC=IC(dr,", ",")",")"),pr=1e-12;GC=(function H(C,V,L){function e(r,t){var M=r[0],i=r[1],o=r[2],a=t[0],n=t[1],p=t[2],d=a-M,v=n-i,c=d*d+v*v,Z,h;if(c<pr)h=Math.log(p/o)/C,Z=function($){return[M+$*d,i+$*v,o*Math.exp(C*$*h)]};else{var E=Math.sqrt(c),I=(p*p-o*o+L*c)/(2*o*V*E),a1=(p*p-o*o-L*c)/(2*p*V*E),J=Math.log(Math.sqrt(I*I+1)-I),n1=Math.log(Math.sqrt(a1*a1+1)-a1);h=(n1-J)/C,Z=function($){var T=$*h,j=RC(J),j1=o/(V*E)*(j*sr(C*T+J)-mr(J));return[M+j1*d,i+j1*v,o*j/RC(C*T+J)]}}return Z.duration=Math.abs(h)*1e3*C/Math.SQRT2,Z}return e.rho=function(r){var t=Math.max(.001,+r),M=t*t,i=M*M;return H(t,M,i)},e})(Math.SQRT2,2,4);Wm=UC(w4),Gm=UC(v1);Um=QC(w4),Qm=QC(v1);qm=qC(w4),Km=qC(v1)});function jC(H){return((H*=2)<=1?H*H*H:(H-=2)*H*H+2)/2}function H7(H){return(Math.pow(2,-10*H)-.0009765625)*1.0009775171065494}var T4,Xm,Ym,Jm,lr,Cs,KC,Hs,Vs,Ls,es,rs,ts,Ms,is,os,P4,as,ns,As,q5,B4,_4,ds,ps,ms,XC=l(()=>{T4=3,Xm=(function H(C){C=+C;function V(L){return Math.pow(L,C)}return V.exponent=H,V})(T4),Ym=(function H(C){C=+C;function V(L){return 1-Math.pow(1-L,C)}return V.exponent=H,V})(T4),Jm=(function H(C){C=+C;function V(L){return((L*=2)<=1?Math.pow(L,C):2-Math.pow(2-L,C))/2}return V.exponent=H,V})(T4),lr=Math.PI,Cs=lr/2;KC=4/11,Hs=6/11,Vs=8/11,Ls=3/4,es=9/11,rs=10/11,ts=15/16,Ms=21/22,is=63/64,os=1/KC/KC,P4=1.70158,as=(function H(C){C=+C;function V(L){return(L=+L)*L*(C*(L-1)+L)}return V.overshoot=H,V})(P4),ns=(function H(C){C=+C;function V(L){return--L*L*((L+1)*C+L)+1}return V.overshoot=H,V})(P4),As=(function H(C){C=+C;function V(L){return((L*=2)<1?L*L*((C+1)*L-C):(L-=2)*L*((C+1)*L+C)+2)/2}return V.overshoot=H,V})(P4),q5=2*Math.PI,B4=1,_4=.3,ds=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=q5);function e(r){return C*H7(- --r)*Math.sin((L-r)/V)}return e.amplitude=function(r){return H(r,V*q5)},e.period=function(r){return H(C,r)},e})(B4,_4),ps=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=q5);function e(r){return 1-C*H7(r=+r)*Math.sin((r+L)/V)}return e.amplitude=function(r){return H(r,V*q5)},e.period=function(r){return H(C,r)},e})(B4,_4),ms=(function H(C,V){var L=Math.asin(1/(C=Math.max(1,C)))*(V/=q5);function e(r){return((r=r*2-1)<0?C*H7(-r)*Math.sin((L-r)/V):2-C*H7(r)*Math.sin((L+r)/V))/2}return e.amplitude=function(r){return H(r,V*q5)},e.period=function(r){return H(C,r)},e})(B4,_4)});function e7(H,C,V,L,e,r){var t=H.__transition;if(!t)H.__transition={};else if(V in t)return;ur(H,V,{name:C,index:L,group:e,on:vr,tween:xr,time:r.time,delay:r.delay,duration:r.duration,ease:r.ease,timer:null,state:CH})}function E4(H,C){var V=D1(H,C);if(V.state>CH)throw new Error("too late; already scheduled");return V}function q1(H,C){var V=D1(H,C);if(V.state>V7)throw new Error("too late; already running");return V}function D1(H,C){var V=H.__transition;if(!V||!(V=V[C]))throw new Error("transition not found");return V}function ur(H,C,V){var L=H.__transition,e;L[C]=V,V.timer=p4(r,0,V.time);function r(o){V.state=YC,V.timer.restart(t,V.delay,V.time),V.delay<=o&&t(o-V.delay)}function t(o){var a,n,p,d;if(V.state!==YC)return i();for(a in L)if(d=L[a],d.name===V.name){if(d.state===V7)return m4(t);d.state===JC?(d.state=L7,d.timer.stop(),d.on.call("interrupt",H,H.__data__,d.index,d.group),delete L[a]):+a<C&&(d.state=L7,d.timer.stop(),d.on.call("cancel",H,H.__data__,d.index,d.group),delete L[a])}if(m4(function(){V.state===V7&&(V.state=JC,V.timer.restart(M,V.delay,V.time),M(o))}),V.state=R4,V.on.call("start",H,H.__data__,V.index,V.group),V.state===R4){for(V.state=V7,e=new Array(p=V.tween.length),a=0,n=-1;a<p;++a)(d=V.tween[a].value.call(H,H.__data__,V.index,V.group))&&(e[++n]=d);e.length=n+1}}function M(o){for(var a=o<V.duration?V.ease.call(null,o/V.duration):(V.timer.restart(i),V.state=F4,1),n=-1,p=e.length;++n<p;)e[n].call(H,a);V.state===F4&&(V.on.call("end",H,H.__data__,V.index,V.group),i())}function i(){V.state=L7,V.timer.stop(),delete L[C];for(var o in L)return;delete H.__transition}}function O3(H,C){var V=H.__transition,L,e,r=!0,t;if(V){C=C==null?null:C+"";for(t in V){if((L=V[t]).name!==C){r=!1;continue}e=L.state>R4&&L.state<F4,L.state=L7,L.timer.stop(),L.on.call(e?"interrupt":"cancel",H,H.__data__,L.index,L.group),delete V[t]}r&&delete H.__transition}}function cr(H){return this.each(function(){O3(this,H)})}function Zr(H,C){var V,L;return function(){var e=q1(this,H),r=e.tween;if(r!==V){L=V=r;for(var t=0,M=L.length;t<M;++t)if(L[t].name===C){L=L.slice(),L.splice(t,1);break}}e.tween=L}}function hr(H,C,V){var L,e;if(typeof V!="function")throw new Error;return function(){var r=q1(this,H),t=r.tween;if(t!==L){e=(L=t).slice();for(var M={name:C,value:V},i=0,o=e.length;i<o;++i)if(e[i].name===C){e[i]=M;break}i===o&&e.push(M)}r.tween=e}}function Sr(H,C){var V=this._id;if(H+="",arguments.length<2){for(var L=D1(this.node(),V).tween,e=0,r=L.length,t;e<r;++e)if((t=L[e]).name===H)return t.value;return null}return this.each((C==null?Zr:hr)(V,H,C))}function D4(H,C,V){var L=H._id;return H.each(function(){var e=q1(this,L);(e.value||(e.value={}))[C]=V.apply(this,arguments)}),function(e){return D1(e,L).value[C]}}function HH(H,C){var V;return(typeof C=="number"?m2:C instanceof M5?b4:(V=M5(C))?(C=V,b4):$C)(H,C)}function fr(H){return function(){this.removeAttribute(H)}}function gr(H){return function(){this.removeAttributeNS(H.space,H.local)}}function Or(H,C,V){var L,e=V+"",r;return function(){var t=this.getAttribute(H);return t===e?null:t===L?r:r=C(L=t,V)}}function yr(H,C,V){var L,e=V+"",r;return function(){var t=this.getAttributeNS(H.space,H.local);return t===e?null:t===L?r:r=C(L=t,V)}}function wr(H,C,V){var L,e,r;return function(){var t,M=V(this),i;return M==null?void this.removeAttribute(H):(t=this.getAttribute(H),i=M+"",t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M)))}}function br(H,C,V){var L,e,r;return function(){var t,M=V(this),i;return M==null?void this.removeAttributeNS(H.space,H.local):(t=this.getAttributeNS(H.space,H.local),i=M+"",t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M)))}}function kr(H,C){var V=s3(H),L=V==="transform"?WC:HH;return this.attrTween(H,typeof C=="function"?(V.local?br:wr)(V,L,D4(this,"attr."+H,C)):C==null?(V.local?gr:fr)(V):(V.local?yr:Or)(V,L,C))}function Tr(H,C){return function(V){this.setAttribute(H,C.call(this,V))}}function Pr(H,C){return function(V){this.setAttributeNS(H.space,H.local,C.call(this,V))}}function Br(H,C){var V,L;function e(){var r=C.apply(this,arguments);return r!==L&&(V=(L=r)&&Pr(H,r)),V}return e._value=C,e}function _r(H,C){var V,L;function e(){var r=C.apply(this,arguments);return r!==L&&(V=(L=r)&&Tr(H,r)),V}return e._value=C,e}function Rr(H,C){var V="attr."+H;if(arguments.length<2)return(V=this.tween(V))&&V._value;if(C==null)return this.tween(V,null);if(typeof C!="function")throw new Error;var L=s3(H);return this.tween(V,(L.local?Br:_r)(L,C))}function Fr(H,C){return function(){E4(this,H).delay=+C.apply(this,arguments)}}function Er(H,C){return C=+C,function(){E4(this,H).delay=C}}function Dr(H){var C=this._id;return arguments.length?this.each((typeof H=="function"?Fr:Er)(C,H)):D1(this.node(),C).delay}function $r(H,C){return function(){q1(this,H).duration=+C.apply(this,arguments)}}function Nr(H,C){return C=+C,function(){q1(this,H).duration=C}}function Ir(H){var C=this._id;return arguments.length?this.each((typeof H=="function"?$r:Nr)(C,H)):D1(this.node(),C).duration}function zr(H,C){if(typeof C!="function")throw new Error;return function(){q1(this,H).ease=C}}function Wr(H){var C=this._id;return arguments.length?this.each(zr(C,H)):D1(this.node(),C).ease}function Gr(H,C){return function(){var V=C.apply(this,arguments);if(typeof V!="function")throw new Error;q1(this,H).ease=V}}function Ur(H){if(typeof H!="function")throw new Error;return this.each(Gr(this._id,H))}function Qr(H){typeof H!="function"&&(H=a4(H));for(var C=this._groups,V=C.length,L=new Array(V),e=0;e<V;++e)for(var r=C[e],t=r.length,M=L[e]=[],i,o=0;o<t;++o)(i=r[o])&&H.call(i,i.__data__,o,r)&&M.push(i);return new l2(L,this._parents,this._name,this._id)}function qr(H){if(H._id!==this._id)throw new Error;for(var C=this._groups,V=H._groups,L=C.length,e=V.length,r=Math.min(L,e),t=new Array(L),M=0;M<r;++M)for(var i=C[M],o=V[M],a=i.length,n=t[M]=new Array(a),p,d=0;d<a;++d)(p=i[d]||o[d])&&(n[d]=p);for(;M<L;++M)t[M]=C[M];return new l2(t,this._parents,this._name,this._id)}function Kr(H){return(H+"").trim().split(/^|\s+/).every(function(C){var V=C.indexOf(".");return V>=0&&(C=C.slice(0,V)),!C||C==="start"})}function jr(H,C,V){var L,e,r=Kr(C)?E4:q1;return function(){var t=r(this,H),M=t.on;M!==L&&(e=(L=M).copy()).on(C,V),t.on=e}}function Xr(H,C){var V=this._id;return arguments.length<2?D1(this.node(),V).on.on(H):this.each(jr(V,H,C))}function Yr(H){return function(){var C=this.parentNode;for(var V in this.__transition)if(+V!==H)return;C&&C.removeChild(this)}}function Jr(){return this.on("end.remove",Yr(this._id))}function Ct(H){var C=this._name,V=this._id;typeof H!="function"&&(H=D0(H));for(var L=this._groups,e=L.length,r=new Array(e),t=0;t<e;++t)for(var M=L[t],i=M.length,o=r[t]=new Array(i),a,n,p=0;p<i;++p)(a=M[p])&&(n=H.call(a,a.__data__,p,M))&&("__data__"in a&&(n.__data__=a.__data__),o[p]=n,e7(o[p],C,V,p,o,D1(a,V)));return new l2(r,this._parents,C,V)}function Ht(H){var C=this._name,V=this._id;typeof H!="function"&&(H=o4(H));for(var L=this._groups,e=L.length,r=[],t=[],M=0;M<e;++M)for(var i=L[M],o=i.length,a,n=0;n<o;++n)if(a=i[n]){for(var p=H.call(a,a.__data__,n,i),d,v=D1(a,V),c=0,Z=p.length;c<Z;++c)(d=p[c])&&e7(d,C,V,c,p,v);r.push(p),t.push(a)}return new l2(r,t,C,V)}function Lt(){return new Vt(this._groups,this._parents)}function et(H,C){var V,L,e;return function(){var r=C5(this,H),t=(this.style.removeProperty(H),C5(this,H));return r===t?null:r===V&&t===L?e:e=C(V=r,L=t)}}function VH(H){return function(){this.style.removeProperty(H)}}function rt(H,C,V){var L,e=V+"",r;return function(){var t=C5(this,H);return t===e?null:t===L?r:r=C(L=t,V)}}function tt(H,C,V){var L,e,r;return function(){var t=C5(this,H),M=V(this),i=M+"";return M==null&&(i=M=(this.style.removeProperty(H),C5(this,H))),t===i?null:t===L&&i===e?r:(e=i,r=C(L=t,M))}}function Mt(H,C){var V,L,e,r="style."+C,t="end."+r,M;return function(){var i=q1(this,H),o=i.on,a=i.value[r]==null?M||(M=VH(C)):void 0;(o!==V||e!==a)&&(L=(V=o).copy()).on(t,e=a),i.on=L}}function it(H,C,V){var L=(H+="")=="transform"?zC:HH;return C==null?this.styleTween(H,et(H,L)).on("end.style."+H,VH(H)):typeof C=="function"?this.styleTween(H,tt(H,L,D4(this,"style."+H,C))).each(Mt(this._id,H)):this.styleTween(H,rt(H,L,C),V).on("end.style."+H,null)}function ot(H,C,V){return function(L){this.style.setProperty(H,C.call(this,L),V)}}function at(H,C,V){var L,e;function r(){var t=C.apply(this,arguments);return t!==e&&(L=(e=t)&&ot(H,t,V)),L}return r._value=C,r}function nt(H,C,V){var L="style."+(H+="");if(arguments.length<2)return(L=this.tween(L))&&L._value;if(C==null)return this.tween(L,null);if(typeof C!="function")throw new Error;return this.tween(L,at(H,C,V??""))}function At(H){return function(){this.textContent=H}}function dt(H){return function(){var C=H(this);this.textContent=C??""}}function pt(H){return this.tween("text",typeof H=="function"?dt(D4(this,"text",H)):At(H==null?"":H+""))}function mt(H){return function(C){this.textContent=H.call(this,C)}}function st(H){var C,V;function L(){var e=H.apply(this,arguments);return e!==V&&(C=(V=e)&&mt(e)),C}return L._value=H,L}function lt(H){var C="text";if(arguments.length<1)return(C=this.tween(C))&&C._value;if(H==null)return this.tween(C,null);if(typeof H!="function")throw new Error;return this.tween(C,st(H))}function vt(){for(var H=this._name,C=this._id,V=LH(),L=this._groups,e=L.length,r=0;r<e;++r)for(var t=L[r],M=t.length,i,o=0;o<M;++o)if(i=t[o]){var a=D1(i,C);e7(i,H,V,o,t,{time:a.time+a.delay+a.duration,delay:0,duration:a.duration,ease:a.ease})}return new l2(L,this._parents,H,V)}function xt(){var H,C,V=this,L=V._id,e=V.size();return new Promise(function(r,t){var M={value:t},i={value:function(){--e===0&&r()}};V.each(function(){var o=q1(this,L),a=o.on;a!==H&&(C=(H=a).copy(),C._.cancel.push(M),C._.interrupt.push(M),C._.end.push(i)),o.on=C}),e===0&&r()})}function l2(H,C,V,L){this._groups=H,this._parents=C,this._name=V,this._id=L}function ct(H){return H5().transition(H)}function LH(){return++ut}function ht(H,C){for(var V;!(V=H.__transition)||!(V=V[C]);)if(!(H=H.parentNode))throw new Error(`transition ${C} not found`);return V}function St(H){var C,V;H instanceof l2?(C=H._id,H=H._name):(C=LH(),(V=Zt).time=G0(),H=H==null?null:H+"");for(var L=this._groups,e=L.length,r=0;r<e;++r)for(var t=L[r],M=t.length,i,o=0;o<M;++o)(i=t[o])&&e7(i,H,C,o,t,V||ht(i,C));return new l2(L,this._parents,H,C)}var vr,xr,CH,YC,R4,V7,JC,F4,L7,Vt,ut,s2,Zt,$4=l(()=>{l3();A4();nC();k4();S4();XC();vr=v3("start","end","cancel","interrupt"),xr=[],CH=0,YC=1,R4=2,V7=3,JC=4,F4=5,L7=6;Vt=H5.prototype.constructor;ut=0;s2=H5.prototype;l2.prototype=ct.prototype={constructor:l2,select:Ct,selectAll:Ht,selectChild:s2.selectChild,selectChildren:s2.selectChildren,filter:Qr,merge:qr,selection:Lt,transition:vt,call:s2.call,nodes:s2.nodes,node:s2.node,size:s2.size,empty:s2.empty,each:s2.each,on:Xr,attr:kr,attrTween:Rr,style:it,styleTween:nt,text:pt,textTween:lt,remove:Jr,tween:Sr,delay:Dr,duration:Ir,ease:Wr,easeVarying:Ur,end:xt,[Symbol.iterator]:s2[Symbol.iterator]};Zt={time:null,delay:0,duration:250,ease:jC};H5.prototype.interrupt=cr;H5.prototype.transition=St});function I4(H){H.preventDefault(),H.stopImmediatePropagation()}function eH(H){var C=H.document.documentElement,V=F1(H).on("dragstart.drag",I4,N4);"onselectstart"in C?V.on("selectstart.drag",I4,N4):(C.__noselect=C.style.MozUserSelect,C.style.MozUserSelect="none")}function rH(H,C){var V=H.document.documentElement,L=F1(H).on("dragstart.drag",null);C&&(L.on("click.drag",I4,N4),setTimeout(function(){L.on("click.drag",null)},0)),"onselectstart"in V?L.on("selectstart.drag",null):(V.style.MozUserSelect=V.__noselect,delete V.__noselect)}function ft(H,{sourceEvent:C,subject:V,target:L,identifier:e,active:r,x:t,y:M,dx:i,dy:o,dispatch:a}){Object.defineProperties(this,{type:{value:H,enumerable:!0,configurable:!0},sourceEvent:{value:C,enumerable:!0,configurable:!0},subject:{value:V,enumerable:!0,configurable:!0},target:{value:L,enumerable:!0,configurable:!0},identifier:{value:e,enumerable:!0,configurable:!0},active:{value:r,enumerable:!0,configurable:!0},x:{value:t,enumerable:!0,configurable:!0},y:{value:M,enumerable:!0,configurable:!0},dx:{value:i,enumerable:!0,configurable:!0},dy:{value:o,enumerable:!0,configurable:!0},_:{value:a}})}var N4,tH=l(()=>{l3();N4={capture:!0,passive:!1};ft.prototype.on=function(){var H=this._.on.apply(this._,arguments);return H===this._?this:H}});function gt(H,{sourceEvent:C,target:V,transform:L,dispatch:e}){Object.defineProperties(this,{type:{value:H,enumerable:!0,configurable:!0},sourceEvent:{value:C,enumerable:!0,configurable:!0},target:{value:V,enumerable:!0,configurable:!0},transform:{value:L,enumerable:!0,configurable:!0},_:{value:e}})}function v2(H,C,V){this.k=H,this.x=C,this.y=V}function W4(H){for(;!H.__zoom;)if(!(H=H.parentNode))return w3;return H.__zoom}function z4(H){H.stopImmediatePropagation()}function y3(H){H.preventDefault(),H.stopImmediatePropagation()}function Ot(H){return(!H.ctrlKey||H.type==="wheel")&&!H.button}function yt(){var H=this;return H instanceof SVGElement?(H=H.ownerSVGElement||H,H.hasAttribute("viewBox")?(H=H.viewBox.baseVal,[[H.x,H.y],[H.x+H.width,H.y+H.height]]):[[0,0],[H.width.baseVal.value,H.height.baseVal.value]]):[[0,0],[H.clientWidth,H.clientHeight]]}function MH(){return this.__zoom||w3}function wt(H){return-H.deltaY*(H.deltaMode===1?.05:H.deltaMode?1:.002)*(H.ctrlKey?10:1)}function bt(){return navigator.maxTouchPoints||"ontouchstart"in this}function kt(H,C,V){var L=H.invertX(C[0][0])-V[0][0],e=H.invertX(C[1][0])-V[1][0],r=H.invertY(C[0][1])-V[0][1],t=H.invertY(C[1][1])-V[1][1];return H.translate(e>L?(L+e)/2:Math.min(0,L)||Math.max(0,e),t>r?(r+t)/2:Math.min(0,r)||Math.max(0,t))}function iH(){var H=Ot,C=yt,V=kt,L=wt,e=bt,r=[0,1/0],t=[[-1/0,-1/0],[1/0,1/0]],M=250,i=GC,o=v3("start","zoom","end"),a,n,p,d=500,v=150,c=0,Z=10;function h(s){s.property("__zoom",MH).on("wheel.zoom",T,{passive:!1}).on("mousedown.zoom",j).on("dblclick.zoom",j1).filter(e).on("touchstart.zoom",o5).on("touchmove.zoom",n7).on("touchend.zoom touchcancel.zoom",A7).style("-webkit-tap-highlight-color","rgba(0,0,0,0)")}h.transform=function(s,S,u,f){var w=s.selection?s.selection():s;w.property("__zoom",MH),s!==w?J(s,S,u,f):w.interrupt().each(function(){n1(this,arguments).event(f).start().zoom(null,typeof S=="function"?S.apply(this,arguments):S).end()})},h.scaleBy=function(s,S,u,f){h.scaleTo(s,function(){var w=this.__zoom.k,P=typeof S=="function"?S.apply(this,arguments):S;return w*P},u,f)},h.scaleTo=function(s,S,u,f){h.transform(s,function(){var w=C.apply(this,arguments),P=this.__zoom,_=u==null?a1(w):typeof u=="function"?u.apply(this,arguments):u,N=P.invert(_),K=typeof S=="function"?S.apply(this,arguments):S;return V(I(E(P,K),_,N),w,t)},u,f)},h.translateBy=function(s,S,u,f){h.transform(s,function(){return V(this.__zoom.translate(typeof S=="function"?S.apply(this,arguments):S,typeof u=="function"?u.apply(this,arguments):u),C.apply(this,arguments),t)},null,f)},h.translateTo=function(s,S,u,f,w){h.transform(s,function(){var P=C.apply(this,arguments),_=this.__zoom,N=f==null?a1(P):typeof f=="function"?f.apply(this,arguments):f;return V(w3.translate(N[0],N[1]).scale(_.k).translate(typeof S=="function"?-S.apply(this,arguments):-S,typeof u=="function"?-u.apply(this,arguments):-u),P,t)},f,w)};function E(s,S){return S=Math.max(r[0],Math.min(r[1],S)),S===s.k?s:new v2(S,s.x,s.y)}function I(s,S,u){var f=S[0]-u[0]*s.k,w=S[1]-u[1]*s.k;return f===s.x&&w===s.y?s:new v2(s.k,f,w)}function a1(s){return[(+s[0][0]+ +s[1][0])/2,(+s[0][1]+ +s[1][1])/2]}function J(s,S,u,f){s.on("start.zoom",function(){n1(this,arguments).event(f).start()}).on("interrupt.zoom end.zoom",function(){n1(this,arguments).event(f).end()}).tween("zoom",function(){var w=this,P=arguments,_=n1(w,P).event(f),N=C.apply(w,P),K=u==null?a1(N):typeof u=="function"?u.apply(w,P):u,N1=Math.max(N[1][0]-N[0][0],N[1][1]-N[0][1]),M1=w.__zoom,b1=typeof S=="function"?S.apply(w,P):S,X1=i(M1.invert(K).concat(N1/M1.k),b1.invert(K).concat(N1/b1.k));return function(k1){if(k1===1)k1=b1;else{var Y1=X1(k1),d7=N1/Y1[2];k1=new v2(d7,K[0]-Y1[0]*d7,K[1]-Y1[1]*d7)}_.zoom(null,k1)}})}function n1(s,S,u){return!u&&s.__zooming||new $(s,S)}function $(s,S){this.that=s,this.args=S,this.active=0,this.sourceEvent=null,this.extent=C.apply(s,S),this.taps=0}$.prototype={event:function(s){return s&&(this.sourceEvent=s),this},start:function(){return++this.active===1&&(this.that.__zooming=this,this.emit("start")),this},zoom:function(s,S){return this.mouse&&s!=="mouse"&&(this.mouse[1]=S.invert(this.mouse[0])),this.touch0&&s!=="touch"&&(this.touch0[1]=S.invert(this.touch0[0])),this.touch1&&s!=="touch"&&(this.touch1[1]=S.invert(this.touch1[0])),this.that.__zoom=S,this.emit("zoom"),this},end:function(){return--this.active===0&&(delete this.that.__zooming,this.emit("end")),this},emit:function(s){var S=F1(this.that).datum();o.call(s,this.that,new gt(s,{sourceEvent:this.sourceEvent,target:h,transform:this.that.__zoom,dispatch:o}),S)}};function T(s,...S){if(!H.apply(this,arguments))return;var u=n1(this,S).event(s),f=this.__zoom,w=Math.max(r[0],Math.min(r[1],f.k*Math.pow(2,L.apply(this,arguments)))),P=d2(s);if(u.wheel)(u.mouse[0][0]!==P[0]||u.mouse[0][1]!==P[1])&&(u.mouse[1]=f.invert(u.mouse[0]=P)),clearTimeout(u.wheel);else{if(f.k===w)return;u.mouse=[P,f.invert(P)],O3(this),u.start()}y3(s),u.wheel=setTimeout(_,v),u.zoom("mouse",V(I(E(f,w),u.mouse[0],u.mouse[1]),u.extent,t));function _(){u.wheel=null,u.end()}}function j(s,...S){if(p||!H.apply(this,arguments))return;var u=s.currentTarget,f=n1(this,S,!0).event(s),w=F1(s.view).on("mousemove.zoom",K,!0).on("mouseup.zoom",N1,!0),P=d2(s,u),_=s.clientX,N=s.clientY;eH(s.view),z4(s),f.mouse=[P,this.__zoom.invert(P)],O3(this),f.start();function K(M1){if(y3(M1),!f.moved){var b1=M1.clientX-_,X1=M1.clientY-N;f.moved=b1*b1+X1*X1>c}f.event(M1).zoom("mouse",V(I(f.that.__zoom,f.mouse[0]=d2(M1,u),f.mouse[1]),f.extent,t))}function N1(M1){w.on("mousemove.zoom mouseup.zoom",null),rH(M1.view,f.moved),y3(M1),f.event(M1).end()}}function j1(s,...S){if(H.apply(this,arguments)){var u=this.__zoom,f=d2(s.changedTouches?s.changedTouches[0]:s,this),w=u.invert(f),P=u.k*(s.shiftKey?.5:2),_=V(I(E(u,P),f,w),C.apply(this,S),t);y3(s),M>0?F1(this).transition().duration(M).call(J,_,f,s):F1(this).call(h.transform,_,f,s)}}function o5(s,...S){if(H.apply(this,arguments)){var u=s.touches,f=u.length,w=n1(this,S,s.changedTouches.length===f).event(s),P,_,N,K;for(z4(s),_=0;_<f;++_)N=u[_],K=d2(N,this),K=[K,this.__zoom.invert(K),N.identifier],w.touch0?!w.touch1&&w.touch0[2]!==K[2]&&(w.touch1=K,w.taps=0):(w.touch0=K,P=!0,w.taps=1+!!a);a&&(a=clearTimeout(a)),P&&(w.taps<2&&(n=K[0],a=setTimeout(function(){a=null},d)),O3(this),w.start())}}function n7(s,...S){if(this.__zooming){var u=n1(this,S).event(s),f=s.changedTouches,w=f.length,P,_,N,K;for(y3(s),P=0;P<w;++P)_=f[P],N=d2(_,this),u.touch0&&u.touch0[2]===_.identifier?u.touch0[0]=N:u.touch1&&u.touch1[2]===_.identifier&&(u.touch1[0]=N);if(_=u.that.__zoom,u.touch1){var N1=u.touch0[0],M1=u.touch0[1],b1=u.touch1[0],X1=u.touch1[1],k1=(k1=b1[0]-N1[0])*k1+(k1=b1[1]-N1[1])*k1,Y1=(Y1=X1[0]-M1[0])*Y1+(Y1=X1[1]-M1[1])*Y1;_=E(_,Math.sqrt(k1/Y1)),N=[(N1[0]+b1[0])/2,(N1[1]+b1[1])/2],K=[(M1[0]+X1[0])/2,(M1[1]+X1[1])/2]}else if(u.touch0)N=u.touch0[0],K=u.touch0[1];else return;u.zoom("touch",V(I(_,N,K),u.extent,t))}}function A7(s,...S){if(this.__zooming){var u=n1(this,S).event(s),f=s.changedTouches,w=f.length,P,_;for(z4(s),p&&clearTimeout(p),p=setTimeout(function(){p=null},d),P=0;P<w;++P)_=f[P],u.touch0&&u.touch0[2]===_.identifier?delete u.touch0:u.touch1&&u.touch1[2]===_.identifier&&delete u.touch1;if(u.touch1&&!u.touch0&&(u.touch0=u.touch1,delete u.touch1),u.touch0)u.touch0[1]=this.__zoom.invert(u.touch0[0]);else if(u.end(),u.taps===2&&(_=d2(_,this),Math.hypot(n[0]-_[0],n[1]-_[1])<Z)){var N=F1(this).on("dblclick.zoom");N&&N.apply(this,arguments)}}}return h.wheelDelta=function(s){return arguments.length?(L=typeof s=="function"?s:r7(+s),h):L},h.filter=function(s){return arguments.length?(H=typeof s=="function"?s:r7(!!s),h):H},h.touchable=function(s){return arguments.length?(e=typeof s=="function"?s:r7(!!s),h):e},h.extent=function(s){return arguments.length?(C=typeof s=="function"?s:r7([[+s[0][0],+s[0][1]],[+s[1][0],+s[1][1]]]),h):C},h.scaleExtent=function(s){return arguments.length?(r[0]=+s[0],r[1]=+s[1],h):[r[0],r[1]]},h.translateExtent=function(s){return arguments.length?(t[0][0]=+s[0][0],t[1][0]=+s[1][0],t[0][1]=+s[0][1],t[1][1]=+s[1][1],h):[[t[0][0],t[0][1]],[t[1][0],t[1][1]]]},h.constrain=function(s){return arguments.length?(V=s,h):V},h.duration=function(s){return arguments.length?(M=+s,h):M},h.interpolate=function(s){return arguments.length?(i=s,h):i},h.on=function(){var s=o.on.apply(o,arguments);return s===o?h:s},h.clickDistance=function(s){return arguments.length?(c=(s=+s)*s,h):Math.sqrt(c)},h.tapDistance=function(s){return arguments.length?(Z=+s,h):Z},h}var r7,w3,oH=l(()=>{A4();tH();k4();l3();$4();r7=H=>()=>H;v2.prototype={constructor:v2,scale:function(H){return H===1?this:new v2(this.k*H,this.x,this.y)},translate:function(H,C){return H===0&C===0?this:new v2(this.k,this.x+this.k*H,this.y+this.k*C)},apply:function(H){return[H[0]*this.k+this.x,H[1]*this.k+this.y]},applyX:function(H){return H*this.k+this.x},applyY:function(H){return H*this.k+this.y},invert:function(H){return[(H[0]-this.x)/this.k,(H[1]-this.y)/this.k]},invertX:function(H){return(H-this.x)/this.k},invertY:function(H){return(H-this.y)/this.k},rescaleX:function(H){return H.copy().domain(H.range().map(this.invertX,this).map(H.invert,H))},rescaleY:function(H){return H.copy().domain(H.range().map(this.invertY,this).map(H.invert,H))},toString:function(){return"translate("+this.x+","+this.y+") scale("+this.k+")"}};w3=new v2(1,0,0);W4.prototype=v2.prototype});function M7(){return matchMedia("(prefers-reduced-motion: reduce)").matches?0:320}var i5,Tt,Pt,Bt,t7,aH=l(()=>{"use strict";l3();$4();oH();i5=12,Tt=1.25,Pt=3,Bt=5;t7=class{constructor(C,V){this.element=C;this.wasMoved=!1;this.behaviour=iH().clickDistance(Bt);this.size={width:0,height:0};this.behaviour.on("zoom",({sourceEvent:L})=>{this.wasMoved||=!!L,V()}),this.canvas=F1(C).call(this.behaviour).on("dblclick.zoom",null)}get transform(){return W4(this.element)}get view(){let{k:C}=this.transform;return{...this.toScene({x:0,y:0}),width:this.size.width/C,height:this.size.height/C}}toScene({x:C,y:V}){return{x:this.transform.invertX(C),y:this.transform.invertY(V)}}limit(C,V){this.size=C;let[L,e]=[C.width/2,C.height/2];this.behaviour.scaleExtent([this.zoomToFit(V)*.7,Pt]).translateExtent([[V.x-L,V.y-e],[V.x+V.width+L,V.y+V.height+e]])}show(C,V){let L=this.zoomToFit(C),e=this.size.width/2-(C.x+C.width/2)*L;this.move(e,this.size.height/2-(C.y+C.height/2)*L,L,V),this.wasMoved=!1}reveal(C,V){let{x:L,y:e,k:r}=this.transform,t=Math.min(r,this.zoomToFit(C)),M=(a,n,p,d)=>Math.max(i5-n*t,Math.min(a,d-i5-(n+p)*t)),{width:i,height:o}=this.size;this.move(M(L,C.x,C.width,i),M(e,C.y,C.height,o),t,V)}restore({x:C,y:V,k:L},e){this.move(C,V,L,e),this.wasMoved=!0}zoomBy(C){this.behaviour.scaleBy(this.canvas.transition().duration(M7()),C),this.wasMoved=!0}zoomToFit({width:C,height:V}){let[L,e]=[this.size.width-2*i5,this.size.height-2*i5];return Math.max(.01,Math.min(Tt,L/C,e/V))}move(C,V,L,e){let r=e?this.canvas.transition().duration(e):this.canvas;this.behaviour.transform(r,w3.translate(C,V).scale(L))}}});function AH(H,C,V){let L=V<.5?4*V**3:1-4*(1-V)**3,e=(i,o)=>i+(o-i)*L,r=new Map(H.dots.map(i=>[i.key,i])),t=new Map(H.rooms.map(i=>[i.key,i])),M=C.rooms.length?void 0:r.get(C.dots.at(-1)?.key??"");return{...C,dots:C.dots.map(i=>{let o=r.get(i.key);return{...i,...E5(o??M??i,i,L),radius:e(o?.radius??0,i.radius)}}),rooms:C.rooms.map(i=>{let o=t.get(i.key)??i,a={width:e(o.width,i.width),height:e(o.height,i.height)};return{...i,...E5(o,i,L),...a}})}}var nH,_t,i7,dH=l(()=>{"use strict";k2();d1();nH=1800,_t=3e4;i7=class{constructor(){this.litAt=new Map;this.waiting=new Set}notice(C,V,L){let e=performance.now(),r=C.filter(({key:t,node:M})=>{let i=(M&&l1(M))??"",[o,a]=[V.states[i],L.states[i]];return!o||!a||o===a?!1:o.state===a.state?o.attributes.last_triggered!==a.attributes.last_triggered:!(e-(this.litAt.get(t)??-1/0)<_t&&Number.isFinite(Number(a.state)))});for(let{key:t}of r)this.waiting.add(t);return r.length>0}at(C){for(let L of this.waiting)this.litAt.set(L,C);this.waiting.clear();let V=[...this.litAt].filter(([,L])=>C-L<nH);return new Map(V.map(([L,e])=>[L,1-((C-e)/nH)**2]))}}});var o7,pH=l(()=>{"use strict";o7=class{constructor(C){this.context=C;this.fitted=new Map;this.font=""}setFont(C){this.context.font=this.font=C}lines(C,V,L){let e=`${this.font} ${Math.round(V)} ${L} ${C}`,r=this.fitted.get(e)??this.wrap(C.trim(),V,L);return this.fitted.set(e,r),r}wrap(C,V,L){let e=/[\s_-]/.test(C)?1:1.15;if(this.context.measureText(C).width<=V*e)return[C];if(L===1){let i=`…${/\s\d{1,3}$/.exec(C)?.[0]??""}`;return[this.longestStart(C,V,i).trimEnd()+i]}let r=this.longestStart(C,V,""),t=/^.*[\s_-]/.exec(C.slice(0,r.length+1))?.[0],M=t??this.longestStart(C.slice(0,-3),V,"-");return[t?M.trimEnd():`${M}-`,...this.wrap(C.slice(M.length),V,L-1)]}longestStart(C,V,L){let e="";for(let r of C){if(this.context.measureText(e+r+L).width>V)break;e+=r}return e}}});var mH,Rt,Ft,Et,G4,a7,sH=l(()=>{"use strict";W();k2();d1();h0();T2();pH();mH=.25,Rt=.5,Ft=.55,Et=.3,G4=9,a7=class{constructor(C,V,L){this.context=C;this.palette=V;this.icons=L;this.fitter=new o7(C)}paint(C){let{scene:V,view:L,selected:e}=C,r=e&&w1(e)?e:void 0,t=V.dots.filter(o=>b2(R1([o],N5),L)),M=({node:o,faint:a})=>r?o===r.from||o===r.to?1:mH:a?Rt:1,i=V.rooms.filter(o=>b2(o,L));Object.assign(this.context,{lineJoin:"round",textBaseline:"middle"});for(let o of i)this.floor(o,C);for(let o of V.lines){let a=C.lineOpacity*(r&&o.link!==r?mH:1);b2(o.box,L)&&this.line(o,a,o.link===r||o===C.hovered)}for(let o of i)this.heading(o,C);for(let o of t)this.dot(o,M(o),C);if(C.zoom>=Ft){let o=this.palette.colour(V.rooms.length?"copilot-room":"card-background-color");for(let a of t)this.label(a,M(a),V.crossed.has(a.key)?o:void 0)}}floor(C,{hovered:V}){let{context:L}=this;L.beginPath(),L.roundRect(C.x,C.y,C.width,C.height,12),this.fill(this.palette.colour("copilot-room"),1),C===V&&this.fill(this.palette.colour("primary-text-color"),.03)}heading(C,{hass:V,zoom:L}){let{context:e,palette:r}=this,t=Math.min(28,Math.max(14,Math.round(10/L))),[M,i,o]=[C.y+i2/2,C.x+C.width-12,r.colour("secondary-text-color")],a=t<=18,n=C.x+(a?36:10),p=a?C.isOpen?20:C.more?14+7*String(C.more).length:0:0;if(e.globalAlpha=1,a){let d=C.area?this.icons.of(V,C.area):this.icons.path(A9);this.icon(d,{x:C.x+21,y:M},18,o),C.isOpen&&this.icon(this.icons.path(b3),{x:i-7,y:M},20,o)}this.setText(500,t,"left",r.colour("primary-text-color")),e.fillText(this.fitter.lines(C.name,i-p-n,1).join(),n,M+1),p&&!C.isOpen&&(this.setText(500,12,"right",r.colour("copilot-accent-text")),e.fillText(`+${C.more}`,i,M+1))}line({link:C,points:V},L,e){let{context:r}=this,{width:t,dash:M}=Z0[C.origin],[i,o]=[V.at(-1),this.palette.colour(`copilot-${C.origin}`)];if(!i||!L)return;let a=G1(C),n=a?V.filter(d=>S1(d,i)>G4-2):V,p=a3(n.at(-1)??i,i);if(r.strokeStyle=o,this.trace(a?[...n,Y2(i,p,2-G4)]:V),e&&(Object.assign(r,{lineCap:"round",globalAlpha:L*.2,lineWidth:t+8}),r.stroke()),Object.assign(r,{globalAlpha:L,lineWidth:C.type==="triggers"?t:Math.min(t,2)}),r.setLineDash(M),r.lineCap=M.length?"butt":"round",r.stroke(),r.setLineDash([]),a){let d=v=>Y2(i,p+v,-G4-t/2);this.trace([d(.48),i,d(-.48)]),this.fill(o,L)}}dot(C,V,{hass:L,glows:e,selected:r,hovered:t,zoom:M}){let{context:i,palette:o}=this,{node:a,radius:n}=C,p=a?.type==="entity"?L.states[a.id]:void 0,d=p?o.ofState(p):o.colour(a?.moment?`copilot-${a.links[0]?.origin??""}`:"secondary-text-color"),v=e.get(C.key);if(v)for(let c of[6,12])this.circle(C,n+c),this.fill(o.colour("copilot-glow"),v*.4);this.circle(C,n),this.fill(o.colour("card-background-color"),1),this.fill(d,V*(C===t?.3:.16)),a&&a===r&&(Object.assign(i,{globalAlpha:1,lineWidth:2,strokeStyle:d}),i.stroke()),i.globalAlpha=V,M>=Et&&this.icon(this.icons.of(L,a),C,n*1.15,d)}label(C,V,L){let{context:e,palette:r}=this,t=C.labelWidth;this.setText(400,12,"center",r.colour("primary-text-color"));let M=this.fitter.lines(C.label,t,2),i=C.caption?this.fitter.lines(C.caption,t,1):[],o=(M.length+i.length)*k0,a=C.labelAbove?C.y-C.radius-3-o:C.y+C.radius*1.2,n=[...M,...i].map((p,d)=>({text:p,y:a+(d+.5)*k0}));Object.assign(e,{globalAlpha:V,strokeStyle:L,lineWidth:C.radius>J2?9:4});for(let{text:p,y:d}of L?n:[])e.strokeText(p,C.x,d,t);n.forEach(({text:p,y:d},v)=>{v===M.length&&(e.fillStyle=r.colour("secondary-text-color")),e.fillText(p,C.x,d,t)})}icon(C,{x:V,y:L},e,r){let{context:t}=this;t.save(),t.translate(V-e/2,L-e/2),t.scale(e/24,e/24),t.fillStyle=r,t.fill(C),t.restore()}setText(C,V,L,e){this.fitter.setFont(`${C} ${V}px ${this.palette.font}`),Object.assign(this.context,{textAlign:L,fillStyle:e})}circle({x:C,y:V},L){this.context.beginPath(),this.context.arc(C,V,L,0,2*Math.PI)}trace(C){this.context.beginPath();for(let{x:V,y:L}of C)this.context.lineTo(V,L)}fill(C,V){Object.assign(this.context,{fillStyle:C,globalAlpha:V}).fill()}}});var Dt,lH,K1,vH=l(()=>{"use strict";B();Q();e1();z1();u1();aH();k2();G7();dH();sH();h0();T2();Dt=2,lH={mouse:7,touch:14},K1=class extends k{constructor(){super(...arguments);this.summary="";this.size={width:0,height:0};this.isInSight=!0;this.glows=new i7;this.observers=[new ResizeObserver(()=>this.arrange()),new IntersectionObserver(V=>{this.isInSight=V.at(-1)?.isIntersecting??!0,this.requestFrame()})]}connectedCallback(){super.connectedCallback();for(let V of this.observers)V.observe(this);document.fonts.ready.then(()=>this.restyle())}disconnectedCallback(){super.disconnectedCallback();for(let V of this.observers)V.disconnect()}shouldUpdate(V){let L=V.get("hass");if(L&&this.scene&&this.camera){let{view:e}=this.camera,r=this.scene.dots.filter(t=>b2(R1([t],t.radius),e));this.isInSight&&this.glows.notice(r,L,this.hass)&&this.requestFrame(),(L.themes!==this.hass.themes||L.areas!==this.hass.areas)&&this.restyle()}return super.shouldUpdate(V)}firstUpdated(){this.camera=new t7(this.canvas,()=>this.requestFrame()),this.icons=new u0(this.workshop,()=>this.requestFrame())}updated(V){(V.has("shot")||V.has("selected"))&&this.arrange()}render(){return A`<canvas
        tabindex="-1"
        role="img"
        aria-label=${this.summary}
        @click=${this.tap}
        @pointermove=${V=>this.hover(V.buttons?void 0:this.targetOf(V))}
        @pointerleave=${()=>this.hover(void 0)}
      ></canvas>
      <div class="workshop" hidden></div>`}zoomBy(V){this.camera?.zoomBy(V)}showAll(){this.scene&&this.camera?.show(this.scene.bounds,M7())}arrange(){let{shot:V,shown:L,camera:e,clientWidth:r,clientHeight:t}=this;if(!V||!e||!r||!t)return;let M=r!==this.size.width||t!==this.size.height;this.size={width:r,height:t};let i={width:r-2*i5,height:t-2*i5},o=this.selected&&this.wholeSize?this.wholeSize:i,a=V.isHome?JSON.stringify(o)!==JSON.stringify(this.wholeSize):M;this.wholeSize=o;let n=L?M7():0;L?.isHome&&!V.isHome&&(this.leftHome=e.wasMoved?{subject:L.subject,transform:e.transform}:void 0),(!this.scene||V!==L||a)&&(this.glide=this.scene&&{from:this.scene,start:performance.now(),milliseconds:n},this.scene=V.layOut(V.isHome?o:i),this.shown=V,P1(this,"graph-scene",this.scene)),e.limit(this.size,this.scene.bounds),this.aim(e,this.scene,V,L,n),M?this.draw():this.requestFrame()}aim(V,L,e,r,t){let M=e.subject!==r?.subject,i=e.isHome?L.lines.find(({link:a})=>a===this.selected):void 0,o=L.rooms.find(({key:a})=>e!==r&&a===e.room);M&&this.leftHome?.subject===e.subject?V.restore(this.leftHome.transform,t):i&&!M?V.reveal(R1(i.points,64),t):o&&!M?(V.reveal({...o,height:Math.min(o.height,V.view.height*.9)},t),V.wasMoved=!0):(M||!V.wasMoved)&&V.show(L.start,t)}tap(V){this.canvas.focus({preventScroll:!0}),P1(this,"graph-tap",this.targetOf(V))}targetOf({offsetX:V,offsetY:L,pointerType:e}){let{scene:r,camera:t}=this,M=e==="touch"?lH.touch:lH.mouse;return r&&t&&Z8(r,t.toScene({x:V,y:L}),M/t.transform.k)}hover(V){let L=V&&Object.values(V)[0];if(L===this.hovered)return;this.hovered=L,this.canvas.style.cursor=V?"pointer":"";let e=V&&("dot"in V?V.dot.node:"line"in V?V.line.link.habit:void 0);this.canvas.title=e?.name??"",this.requestFrame()}restyle(){this.painter=void 0,this.requestFrame()}requestFrame(){!this.isInSight||!this.isConnected||(this.frame??=requestAnimationFrame(()=>{this.frame=void 0,this.draw()}))}draw(){let{canvas:V,camera:L,icons:e,scene:r,glide:t,hass:M,selected:i,hovered:o}=this,a=r&&V.getContext("2d");if(!a||!L||!e)return;let n=Math.min(Dt,devicePixelRatio),[p,d]=[Math.round(this.size.width*n),Math.round(this.size.height*n)];(V.width!==p||V.height!==d)&&Object.assign(V,{width:p,height:d});let{x:v,y:c,k:Z}=L.transform;a.resetTransform(),a.clearRect(0,0,p,d),a.setTransform(Z*n,0,0,Z*n,v*n,c*n);let h=performance.now(),E=t?.milliseconds?Math.min(1,(h-t.start)/t.milliseconds):1,I=this.glows.at(h);this.painter??=new a7(a,new c0(this),e),this.painter.paint({scene:t&&E<1?AH(t.from,r,E):r,lineOpacity:Math.max(0,E*4-3),view:L.view,zoom:Z,hass:M,selected:i,hovered:o,glows:I}),(E<1||I.size)&&this.requestFrame()}};K1.styles=[z,g`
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
    `],x([b({attribute:!1})],K1.prototype,"shot",2),x([b({attribute:!1})],K1.prototype,"selected",2),x([b({attribute:!1})],K1.prototype,"summary",2),x([H1("canvas")],K1.prototype,"canvas",2),x([H1(".workshop")],K1.prototype,"workshop",2),K1=x([F("home-copilot-graph-picture")],K1)});var xH,uH=l(()=>{"use strict";B();xH=g`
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
`});var cH,$t,Nt,$1,ZH=l(()=>{"use strict";W();B();Q();q();H0();U();I1();i1();L1();v8();q7();B8();q8();o3();K8();d1();vH();_0();uH();cH=1.5,$t=["entities","devices","areas"],Nt=1e4,$1=class extends c1{constructor(){super();this.isList=!1;this.showsFilters=!1;this.drawn=[];this.graph=new Y(this,{load:()=>this.loadGraph(),follows:["graph_nodes","graph_edges","habits","last_learned"]});this.change=V=>this.explore(()=>this.exploration?.change(V));this.hassListeners.add(()=>{for(let V of[this.picture,this.list,this.details])V&&(V.hass=this.hass)})}get t(){return o2(this.language)}setConfig(V){m8(V,o2(g1())),super.setConfig(V),this.isList=V.view==="list",this.exploration=void 0}getCardSize(){return 11}getGridOptions(){return{columns:"full",rows:"auto",min_columns:9,min_rows:6}}hassMatters(V){return $t.some(L=>V[L]!==this.hass[L])&&(clearTimeout(this.refresh),this.refresh=setTimeout(()=>this.isConnected&&void this.graph.reload(),Nt)),super.hassMatters(V)}renderContent(){return this.graph.render(V=>{let{t:L}=this;if(!V.ofType("entity").length)return C1(s7,L("empty"),L("empty_hint"));let e=s8(this.config,V),r=this.exploration??=new F0(V,e??i3,this.config.max_habits??g0);r.graph!==V&&(r.graph=V);let{selected:t}=r;return A`<div class="frame" @keydown=${this.leaveOnEscape} @graph-select=${this.select}>
        ${this.toolbar(r)}
        ${e?m:r1("warning",L("unknown_zone",{name:this.config.zone??""}))}
        <div class="body ${t?"with-details":""}">
          <div class="stage">${this.stage(r)}</div>
          ${t?A`<home-copilot-graph-details
                  role="region"
                  aria-label=${L("details")}
                  .hass=${this.hass}
                  .selected=${t}
                ></home-copilot-graph-details>`:m}
        </div>
      </div>`})}async loadGraph(){let V=await D(this.hass,"graph",{language:this.language}),L=JSON.stringify(V);return this.loaded?.text!==L&&(this.loaded={text:L,graph:new v0(V)}),this.loaded.graph}toolbar({graph:V,filter:L}){let{t:e,isList:r}=this,t=i=>this.change({text:i.target.value}),M=x0.some(i=>L[i]);return A`<div class="toolbar">
      <label class="search grow">
        ${y(x2)}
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
        ${y(o9)}
      </button>
      <div class="filters wrap ${this.showsFilters?"":"folded"}">
        ${n8(this.hass,V,L,this.change,e)}
      </div>
      ${G(r?s7:n9,e(r?"as_graph":"as_list"),()=>this.isList=!r)}
    </div>`}stage(V){let{t:L,hass:e}=this,{graph:r,matches:t,selected:M,middle:i,filter:o}=V,a=this.summary(V),n;return!t.nodes.length&&!i?n=C1(x2,L("no_match"),void 0,R(L("clear"),()=>this.change(i3))):this.isList?n=A`<home-copilot-graph-list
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
        ${i?A`<div class="back">${G(q4,L("back"),()=>this.explore(()=>V.goHome()))}</div>`:m}`,A`${n}
      <footer class="wrap">
        ${A8(o,this.change,L)}
        <span class="summary grow small secondary" role="status"
          >${i&&!this.isList?m:a}</span
        >
        ${this.isList?m:this.zoomButtons()}
      </footer>`}summary({graph:V,matches:L}){let{t:e}=this,r=L.habits.length,t=this.isList?r:this.drawn.filter(({habit:i})=>i).length,M=e(V.habits.length?t<r?"some_habits":"habits":"no_habits",{count:r,shown:t});return`${e("things",{count:L.nodes.length})} · ${M}`}zoomButtons(){let{t:V}=this;return A`<div class="zoom">
      ${G(Z9,V("zoom_out"),()=>this.picture?.zoomBy(1/cH))}
      ${G(d5,V("zoom_in"),()=>this.picture?.zoomBy(cH))}
      ${G(a9,V("show_all"),()=>this.picture?.showAll())}
    </div>`}explore(V){V(),this.redraw()}async select(V){if(!V.detail){this.close();return}V.target!==this.details&&(this.opener=V.composedPath()[0]);let L=V.detail;this.explore(()=>this.exploration?.select(L,e=>!this.isList&&this.drawn.includes(e))),await this.updateComplete,this.details?.focus()}close(){this.explore(()=>this.exploration?.goHome()),this.opener?.focus(),this.opener=void 0}leaveOnEscape(V){V.key!=="Escape"||!this.exploration?.selected||(V.stopPropagation(),this.close())}};$1.styles=[c1.styles,d8,xH],x([O()],$1.prototype,"isList",2),x([O()],$1.prototype,"showsFilters",2),x([O()],$1.prototype,"drawn",2),x([H1("home-copilot-graph-picture")],$1.prototype,"picture",2),x([H1("home-copilot-graph-list")],$1.prototype,"list",2),x([H1("home-copilot-graph-details")],$1.prototype,"details",2),$1=x([u5("home-copilot-brain-graph",H=>{let C=o2(H);return{name:C("card_name"),description:C("card_description"),options:l8(C)}})],$1)});var It={};var hH=l(()=>{"use strict";t8();ZH()});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(hH(),It)));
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
