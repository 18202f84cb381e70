void draw() {
    Shader lit("shaders/lit.vert", "shaders/lit.frag");
    Shader lamp("lamp.vert",
                "lamp.frag");
    lit.setVec3("lights[0].target", aim);
    lit.setVec3(("lights[" + std::to_string(i) + "].target").c_str(), aim);
    lit.setVec3("camera.target", aim); // stays if compiled
    lamp.setVec3("lights[0].target", aim); // stays
    log("target"); // stays
}
