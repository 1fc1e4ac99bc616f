package swlab.shell.ui;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;
import javafx.util.Subscription;
import swlab.engine.text.Messages;
import swlab.feature.files.Storage;
import swlab.shell.ui.kit.App;

/** Names the open file in the title bar. While work is not being saved it says so too, after one notice of why. */
final class WindowTitle {
    private static final Messages TEXT = Messages.of(WindowTitle.class);

    private final Stage stage;
    private final Storage storage;
    private Subscription following = Subscription.EMPTY;
    private String document = "";

    WindowTitle(Stage stage, App app) {
        this.stage = stage;
        this.storage = app.storage();
        storage.onChange(() -> Platform.runLater(() -> {
            storage.trouble().ifPresent(app::complain);
            update();
        }));
    }

    void follow(ObservableValue<String> name) {
        following.unsubscribe();
        following = name.subscribe(now -> {
            document = now;
            update();
        });
    }

    private void update() {
        stage.setTitle(Stream.of(document, TEXT.get("name"), storage.trouble().isPresent() ? TEXT.get("notSaving") : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" – ")));
    }
}
