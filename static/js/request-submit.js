// Gives forms requestSubmit(), without its argument, where they lack it: before iOS 16.

HTMLFormElement.prototype.requestSubmit ??= function () {
  const submit = new SubmitEvent("submit", { bubbles: true, cancelable: true });
  if ((this.noValidate || this.reportValidity()) && this.dispatchEvent(submit)) this.submit();
};
