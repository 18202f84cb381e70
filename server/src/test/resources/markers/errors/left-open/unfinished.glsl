float unfinished() {
    return 1.0;
//            ^ finding "expected `}`": syntax
