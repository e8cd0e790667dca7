/* Apart from runtime.c, since a DLL has no main. */
int main(void);
_Noreturn void exit(int status);

void mainCRTStartup(void)
{
    exit(main());
}
