// Made by scripts/character-roms.mjs from Px_IBM_VGA8.ttf: 256 glyphs, packed as in ../rom-packing.ts.
// The Ultimate Oldschool PC Font Pack, (c) VileR, https://int10h.org/oldschool-pc-fonts/
// SPDX-License-Identifier: CC-BY-SA-4.0
const packed: string = "&jVK&rX7qrG+op057Ov8QHrRp4DHKw/ZT+h=][^DlUUiad[vxvS~m-W3Q%<njT7wqCEmeuSd#tekQNk`lgiphx~QG2YS0PD)wds-(=_'}Yv3cUsNR-=W%E^Bf1njo;q0tm\\mlcKFub]|%__L;Y('{x6X0YN1R<&lEOP,y'rSb[wf}OQx0Px'0(t(0=#v$#rB8Q}I}j53O$;Lk;#@iiHZrUJ$3~Xa?3qY=sg`CJW~XJ3Ti#}G\\KO6%}%82Sn{y]a(|~)i])u4$zI'<21DJS+TH]Pk,HT?<4fx?4(0V_%-*,mA4+DE:ys*f_m>qMrE|&tqdeJUrXsCEdgt9Kh";
export default { height: 16, similar: 'ega', packed } as const;
