float second() {
    HostReal weights[] = {1.0, 0.5};
    return float(weights[1]);
//               ^ hover: 1 read
//               ^ not hover: Constant
//               ^ no fix "Apply constant propagation"
}
