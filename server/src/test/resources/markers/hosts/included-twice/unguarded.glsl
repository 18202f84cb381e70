void twice() {}
//   ^ finding: redefinition
