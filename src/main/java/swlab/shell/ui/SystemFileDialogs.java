package swlab.shell.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.FileDialogs;

/** The operating system's choosers, which open where the last one closed. */
final class SystemFileDialogs implements FileDialogs {
    private static final Messages TEXT = Messages.of(SystemFileDialogs.class);

    private final javafx.stage.Stage owner;
    private @Nullable File folder;

    SystemFileDialogs(javafx.stage.Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String kind, String... patterns) {
        FileChooser chooser = chooser(kind, patterns);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(TEXT.get("allFiles"), "*.*", "*"));
        return chosen(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> save(String kind, String suggestedName) {
        String extension = suggestedName.substring(Math.max(0, suggestedName.lastIndexOf('.')));
        FileChooser chooser = chooser(kind, "*" + extension);
        chooser.setInitialFileName(suggestedName);
        Optional<Path> typed = chosen(chooser.showSaveDialog(owner));
        if (typed.isEmpty() || String.valueOf(typed.get().getFileName()).contains(".")) {
            return typed;
        }
        // The chooser asked about overwriting only for the name as it was typed.
        Path completed = typed.get().resolveSibling(typed.get().getFileName() + extension);
        return Files.exists(completed) ? save(kind, String.valueOf(completed.getFileName())) : Optional.of(completed);
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder());
        return chosen(chooser.showDialog(owner));
    }

    @Override
    public void browse(String address) {
        Browser.open(address);
    }

    private FileChooser chooser(String kind, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(kind);
        chooser.setInitialDirectory(lastFolder());
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, patterns));
        return chooser;
    }

    private @Nullable File lastFolder() {
        return folder != null && folder.isDirectory() ? folder : null;
    }

    private Optional<Path> chosen(@Nullable File file) {
        if (file != null) {
            folder = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
