days:
  every: "every day"
  weekdays: "weekdays"
  weekends: "weekends"
refusal:
  time: "%s is not a time that I understand. Write it as `07:00` or `19:30`, in Norwegian time."
  days: "I cannot read %s as days. Write `every day`, `weekdays`, `weekends`, `mon-thu` or `mon, wed, fri`."
