package swlab.shell.ui;

import javafx.application.Application;

/** Opens a web address in the user's browser. */
final class Browser extends Application {
    private Browser() {}

    /** JavaFX offers this only through an application object, which need not be the running one. */
    static void open(String address) {
        new Browser().getHostServices().showDocument(address);
    }

    @Override
    public void start(javafx.stage.Stage unused) {}
}
