# Most of these are also other words or names, so they count only beside another day or before a date.
short_days:
  en: {mon: Monday, tue: Tuesday, wed: Wednesday, thu: Thursday, fri: Friday, sat: Saturday, sun: Sunday}
  de: {mo: Montag, di: Dienstag, mi: Mittwoch, do: Donnerstag, fr: Freitag, sa: Samstag, so: Sonntag}
