"""Given names and surnames that are common across languages, as keys. Many are towns too."""

from geonlplify.lang.word_classes import words_of

FIRST_NAMES = words_of(
    """aaron abby abdul abdullah abigail adam adolfo adrian adriana agustin ahmad ahmed aisha alan
    albert alberto alejandra alejandro alex alexander alexandra alexis alfonso alfred alfredo ali
    alice alicia alison allen allison alvaro alvin amanda amber amelia amin amina amir amos amy ana
    anastasio andre andrea andres andrew andy angela angelina anil anita ann anna anne annie anthony
    antonia antonio april archie ariana ariel armando arnold arthur arturo ashley ashton audrey
    augusto barack barbara barry becky ben benito benjamin bernard bernardo bernie beth betty
    beverly bill billy blake blanca bob bobby bonnie boris brad bradley brandon brenda brent brett
    brian britney brooke bruce bruno bryan caleb calvin cameron camila carl carla carlos carmelo
    carmen carol caroline carolyn carrie casey catalina catherine cathy cecilia cesar charles
    charlie cheryl chloe chris christian christina christine christopher chuck cindy claire clara
    clarence clark claudia claudio clayton clifford clint cody colin connie connor corey cory
    courtney craig cristian cristina crystal curtis cynthia dale dan dana daniel daniela danielle
    danny dario darrell darren dave david dean debbie deborah debra demi denise dennis derek diana
    diane dick diego dilma dmitry domingo dominic don donald donna doris dorothy doug douglas drew
    duncan dustin dwight dylan earl ed eddie edgar eduardo edward edwin efrain elaine eleanor elena
    elias elijah elizabeth ella ellen elmer emilio emily emma emmanuel enrique eric erica erik erin
    ernest ernesto esteban ethan eugene eugenio eva evan evelyn evo fabian fatima federico felipe
    felix fernando fidel frances francis francisco francois frank fred frederick gabriel gabriela
    gail garrett gary gavin gene geoff george gerald gerardo gilbert gina giovanni giuseppe glen
    glenn gloria gonzalo gordon grace graham greg gregory guillermo gustavo hamid hannah hans harold
    harry harvey hassan heather hector heidi helen henry herbert herman hernan hillary holly horacio
    howard hugh hugo hussein ian ibrahim ignacio igor imran irene irma isaac isabel isabella ismael
    ismail ivan jacinta jack jackie jacob jacqueline jacques jaime jair jake james jamie jan jane
    janet janice jared jason javier jay jean jeff jeffrey jen jenna jennifer jenny jeremy jerome
    jerry jesse jessica jessie jesus jill jim jimmy joan joanna joanne joao joaquin jody joe joel
    joey john johnny jon jonathan jorge jose josefa josefina joseph josh joshua joyce juan juana
    judith judy julia julian julie julio justin kanye karen karim karl kate katherine kathleen
    kathryn kathy katie katrina katy kay kayla keith kelly ken kendall kenneth kenny kevin khaled
    khalid kim kimberly kirk kristen kristin kurt kyle lance larry laura lauren laurie lawrence
    lazaro leah lee lenin leo leon leonard leonardo leopoldo leroy leslie lewis liam lily linda
    lindsay lindsey lisa liz lloyd logan lois lorenzo lori louis louise lucas lucia luciano lucy
    luis luisa luiz luke lynn mahmoud malcolm manuel marc marcelo marco marcos marcus margaret maria
    mariano marie marilyn mario marion mark marta martha martin marvin mary mason mateo matt matthew
    maureen maurice mauricio max megan melanie melissa melvin michael michele michelle miguel mike
    miley milton miranda mitch mitchell mitt mohamed mohammad mohammed molly monica morgan muhammad
    mustafa nancy naomi narendra natalie natasha nathan neil nelson nestor niall nicholas nick nicki
    nicolas nicole nigel nikolai nina noah nora norma norman octavio oliver olivia omar osama oscar
    osvaldo owen pablo pam pamela pascual pat patricia patricio patrick paul paula paulo pedro peggy
    pete peter phil philip phillip phyllis pierre porfirio rachel rafael rahul raj rajesh ralph
    ramiro ramon randall randy raul ray raymond rebecca rex reza ricardo richard rick ricky rita rob
    robert roberto robin rodney rodolfo rodrigo rogelio roger roland rolando ron ronald ronnie rosa
    rose ross roy ruben ruby russell ruth ryan sally salman sam samantha samuel sandra sandy sanjay
    sara sarah scott sean sebastian selena sergei sergio seth shane shannon sharon shawn sheila
    shelly sherry shirley silvia simon sophia sophie spencer stacy stan stanley stella stephanie
    stephen steve steven stewart stuart sue sunil susan suzanne sylvia tammy tanya tara taylor ted
    teresa terry theodore theresa thomas tiffany tim timothy tina toby todd tom tomas tommy tony
    tracy travis trevor troy tyler valentin valerie vanessa venustiano vernon veronica vicente vicki
    victor viktor vincent vinicio vladimir wade wallace walter wanda warren wayne wendy wesley
    william willie xavier ximena yolanda yousef yuri yusuf yvonne zach zachary zayn zoe"""
)

SURNAMES = words_of(
    """acosta adams aguilar aguirre alegre allende alvarado alvarez anderson arce arias armstrong
    bailey baker baldwin barnes barrett bell benitez bennett berry bishop bolivar bowen boyd
    bradford bravo brooks brown bryant burke burns burton bush butler byrne cabrera calderon
    campbell campos cardenas cardoso carpenter carranza carroll carson carter carvalho castillo
    castro chambers chandler chapman chaves chavez chen churchill clarke clinton cole coleman
    collins contreras cook cooper correa cortes costa cox crawford cruz cunningham davidson davies
    davis dawson delgado diaz dixon dominguez duarte dunn duque edwards elliott ellis escobar
    espinoza evans ferguson fernandez ferreira figueroa fisher fleming fletcher flores ford foster
    fowler franco franklin fraser freeman fuentes fuller garcia gardner garza gibson gomez gonzales
    gonzalez grant gray griffin guerrero gutierrez guzman hale hall hamilton hansen hanson hardy
    harper harris harrison hart hawkins hayes henderson hernandez herrera hicks hoffman holmes
    hopkins hudson hughes hunt hunter irving jackson jacobs jefferson jenkins jensen jimenez johnson
    johnston jones juarez kennedy khan knight kumar lambert larson lawson lincoln lopez lowe lynch
    machado madero maduro marin marquez marshall martinez mcdonald medina mejia mendez mendoza meyer
    miller mills molina monroe montgomery moore morales moreno morris morrison morton munoz murillo
    murphy murray myers navarro newman newton nguyen nichols nixon norton nunez obama obrien
    oliveira olson ortega ortiz osborne pacheco padilla palmer parker patel patterson payne pearson
    pena pereira perez perkins perry peters peterson phillips pierce porter powell quinn ramirez
    ramos reed reid reyes reynolds rhodes ribeiro richards richardson riley rios rivas rivera
    roberts robertson robinson rodriguez rogers rojas romero romney rosales ruiz salazar salinas
    sanchez sanders sandoval santana santos schmidt schneider serrano sharma shaw sheridan sherman
    silva simmons simpson singh smith snyder soto sousa souza stephens stevens stone suarez sullivan
    sutton thompson thornton torres trujillo trump tucker turner valdes valdez vargas vasquez
    vaughan vaughn vazquez vega villavicencio wagner walker walsh walton wang ward watkins watson
    weaver webb weber webster wells wheeler williams williamson willis wilson wright yang zamora
    zapata zhang"""
)
