/* A Windows program that stands for a cross compiler of the same name, which `cross` runs.
 * Wine's pipes cannot be handed to a Linux program, so what that says comes back through a file. */

#include <windows.h>

#include <stdio.h>
#include <stdlib.h>

static char *for_linux(const wchar_t *word) {
    FARPROC found = GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    char *(*unix_name)(const wchar_t *) = (char *(*)(const wchar_t *))(void (*)(void))found;
    char *path = word[0] == L'/' || (word[0] && word[1] == L':') ? unix_name(word) : NULL;
    if (path) {
        return path;
    }
    int size = WideCharToMultiByte(CP_UTF8, 0, word, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, word, -1, text, size, NULL, NULL);
    return text;
}

int wmain(int count, wchar_t **words) {
    wchar_t self[MAX_PATH], here[MAX_PATH], temporary[MAX_PATH], said[MAX_PATH];
    GetModuleFileNameW(NULL, self, MAX_PATH);
    GetCurrentDirectoryW(MAX_PATH, here);
    GetTempPathW(MAX_PATH, temporary);
    GetTempFileNameW(temporary, L"say", 0, said);

    char **command = calloc((size_t)count + 4, sizeof *command);
    command[0] = CROSS;
    command[1] = for_linux(self);
    command[2] = for_linux(here);
    command[3] = for_linux(said);
    for (int at = 1; at < count; at++) {
        command[at + 3] = for_linux(words[at]);
    }
    FARPROC found = GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    int status = ((int (*)(char **, int))(void (*)(void))found)(command, TRUE);

    FILE *file = _wfopen(said, L"rb");
    for (int byte; file && (byte = fgetc(file)) != EOF;) {
        fputc(byte, status ? stderr : stdout);
    }
    if (file) {
        fclose(file);
    }
    DeleteFileW(said);
    return status;
}
