@echo off
rem Starts glslflow on the bundled Java, or else that of JAVA_HOME or PATH.
setlocal
call :locate
set "lib=%bin%..\lib"

set "java=%bin%..\runtime\bin\java.exe"
if not exist "%java%" set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" for %%F in (java.exe) do set "java=%%~$PATH:F"
if not exist "%java%" (
    echo glslflow: Java was not found. Install Java 17 or later, or set JAVA_HOME. 1>&2
    exit /b 2
)

set "mode=command"
if "%~1"=="lsp" set "mode=lsp"
for %%C in (render run test debug preview) do if "%~1"=="%%C" set "mode=run"

rem The class archive's name and its seal are explained in org.glslflow.launch.ClassArchive.
for %%F in ("%lib%\glslflow.jar") do for %%J in ("%java%") do set "key=%%~zF-%%~tF-%%~tJ"
set "key=%key:/=%"
set "key=%key::=%"
set "archive=%LOCALAPPDATA%\glslflow\%mode%-%key: =%"
set "sharing=-Dglslflow.missingArchive=%archive%"
if exist "%archive%\classes" for %%F in ("%archive%\classes") do (
    if exist "%archive%\%%~zF" set "sharing=-XX:SharedArchiveFile=%archive%\classes"
)

"%java%" "@%lib%\common.flags" "@%lib%\%mode%.flags" "%sharing%" %GLSLFLOW_JAVA_OPTIONS% -jar "%lib%\glslflow.jar" %*
exit /b %errorlevel%

rem When a script is called in quotes through PATH, only a subroutine is told the right folder.
:locate
set "bin=%~dp0"
exit /b
